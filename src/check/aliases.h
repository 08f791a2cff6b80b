// Keeps the code that names a nested type short.
#pragma once

#include <string>

#include "model/schema.h"

namespace recs::gen::check {

// The code itself, or the name of a new alias for it. Each level repeats the code of the one around it, so
// without aliases a header would grow with the square of the depth.
std::string shortened(std::string code, model::program& program);

}  // namespace recs::gen::check
