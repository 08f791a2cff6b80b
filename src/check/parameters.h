// The parameters of systems and hooks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// Empty after an error, here or in a type that a parameter names.
std::optional<std::vector<model::parameter>> resolve_parameters(const context& in, declaration_id function);

// Whether the type is marked as a component, or as a resource, in any schema.
bool has_role(const context& in, unchecked::type_id type, role wanted);
// Whether the type's own attribute was reported, so that its role is unknown.
bool is_in_doubt(const context& in, unchecked::type_id type);
// Its index in the function's schema. Empty, with an error here or before, if it has none.
std::optional<std::size_t> index_in_schema(const context& in, declaration_id function,
                                           unchecked::type_id type, const model::position& where);

// Reports terms that no entity can satisfy together. `owner` is "system 'game::move'".
bool can_match(const context& in, const model::schema& schema, const std::vector<model::term>& terms,
               const std::string& owner, const model::position& where);

}  // namespace recs::gen::check
