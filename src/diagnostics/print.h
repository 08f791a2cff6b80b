#pragma once

#include <string>

#include "diagnostics/collector.h"

namespace recs::gen::diagnostics {

// Renders as a compiler would, reading the files again for the source lines.
std::string print(const collector& problems);

}  // namespace recs::gen::diagnostics
