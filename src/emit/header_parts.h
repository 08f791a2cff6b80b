// The parts of a generated header. All but the argument checks go inside namespace recs::detail,
// and use the templates of include/recs/detail/schema/schema.h.
#pragma once

#include <cstddef>
#include <string>

#include "emit/text.h"
#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// Of the continued lines of a struct's member.
inline constexpr std::size_t member_indent = 8;

// Static assertions that fail once the user's headers no longer match.
void write_argument_checks(text& out, const model::schema& schema);
void write_declaration_checks(text& out, const model::program& program);

void write_marks(text& out, const model::schema& schema);
// What the code of deeper types begins with: aliases, and ways to private members.
void write_prefixes(text& out, const model::program& program);
void write_reflection(text& out, const model::program& program);
void write_saved_shapes(text& out, const model::program& program);

// Members of schema<...>.
void write_storage(text& out, const model::schema& schema);
void write_systems(text& out, const model::schema& schema, const schedule::plan& plan);

}  // namespace recs::gen::emit
