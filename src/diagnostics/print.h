#pragma once

#include <string>

#include "diagnostics/diagnostics.h"

namespace recs::gen {

// Renders as a compiler would, reading the files again for the source lines.
std::string print(const diagnostics& found);

}  // namespace recs::gen
