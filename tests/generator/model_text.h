#pragma once

#include <string>

#include "model/schema.h"

namespace recs::gen::test {

// What the rules decided, without positions and sizes, one declaration to a line.
std::string model_text(const model::program& program);

}  // namespace recs::gen::test
