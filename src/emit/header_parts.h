// The parts of a generated header. All but the argument checks go inside namespace recs::detail,
// and use the templates of include/recs/detail/schema/schema.h.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "emit/text.h"
#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// Of the continued lines of a struct's member.
inline constexpr std::size_t member_indent = 8;

std::string signature_of(const model::schema& schema, const model::system& system);
std::string signature_of(const model::schema& schema, const model::condition& condition);
std::string signature_of(const model::schema& schema, const model::hook& hook);
std::string signature_of(const model::schema& schema, const model::load_hook& hook);
// What signature_of() needs declared for a system that reduces.
void write_signature_deducer(text& out, const model::schema& schema, const model::system& system);

// Static assertions that fail once the user's headers no longer match.
void write_argument_checks(text& out, const model::schema& schema);
void write_declaration_checks(text& out, const model::program& program);

void write_marks(text& out, const model::schema& schema);
// What the code of deeper types begins with: aliases, and ways to private members.
void write_prefixes(text& out, const model::program& program);
void write_reflection(text& out, const model::program& program);
void write_saved_shapes(text& out, const model::program& program);

// "ids<1, 2>"
std::string id_list(const schedule::id_set& ids);
// String literals: the name, then the earlier ones.
std::string names_of(const std::string& name, const std::vector<std::string>& earlier);
std::string field_visit(const model::field& field);
// RECS_NAMES for each marked type, by its code.
struct saved_names {
    bool saved = true;
    std::string macro;
};
std::map<std::string, saved_names> saved_names_of(const model::schema& schema);
// A table of `members`, which `function` gives for the type.
void write_shared(text& out, const model::shape& type, const char* function, const char* base,
                  const text& members);

// Members of schema<...>.
void write_storage(text& out, const model::schema& schema);
void write_systems(text& out, const model::schema& schema, const schedule::plan& plan);

}  // namespace recs::gen::emit
