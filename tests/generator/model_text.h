#pragma once

#include <string>

#include "model/schema.h"

namespace recs::gen::test {

// Every field of the model but positions and sizes, one declaration to a line.
std::string model_text(const model::program& program);

}  // namespace recs::gen::test
