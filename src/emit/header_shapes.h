// What the tables for reflection and those for saves have in common.
#pragma once

#include <string>

#include "emit/text.h"
#include "model/shape.h"

namespace recs::gen::emit {

// Such as RECS_FIELD(x, "x").
std::string field_visit(const model::field& field);

// A struct of `members` that derives from `base`, and an overload of `function` that gives it for the type.
void write_shape_table(text& out, const model::shape& type, const char* function, const char* base,
                       const text& members);

}  // namespace recs::gen::emit
