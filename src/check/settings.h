// Reads what the arguments of attributes set: flags, the capacity, groups and how long events are kept.
// Each value that is read gets an argument_check in its schema, so that a stale header does not compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "check/context.h"

namespace recs::gen::check {

void read_capacity(const context& ctx, schema_draft& schema);
void read_group_enum(const context& ctx, schema_draft& schema);

bool read_flag(schema_draft& schema, const unchecked::declaration& owner, attribute_kind kind,
               std::string_view name, bool otherwise);
// The argument `fresh`, whose default is the schema's. In a packed schema it cannot be false.
bool read_fresh(const context& ctx, schema_draft& schema, const unchecked::declaration& owner,
                attribute_kind kind);
// The argument `keep` of an event.
std::optional<std::uint32_t> read_keep(const context& ctx, schema_draft& schema,
                                       const unchecked::declaration& owner);
// The index of the group that the argument names. Empty after an error.
std::optional<std::size_t> read_group(const context& ctx, schema_draft& schema,
                                      const unchecked::declaration& owner,
                                      const unchecked::argument& argument);

// Makes it fresh, and reports an argument that says otherwise. `subject` begins the reason.
void require_fresh(const context& ctx, model::component& component, const unchecked::declaration& source,
                   std::string_view subject);

}  // namespace recs::gen::check
