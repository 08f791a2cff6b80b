// Lowers the parameters of a system, hook or condition into uses.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// Empty after an error, here or in a type that a parameter names. Types are those of the schema of `member`,
// which is the function itself or, for a condition, the system that names it.
std::optional<std::vector<model::parameter>> lower_parameters(const context& ctx, declaration_id function,
                                                              declaration_id member);

// The parameter's type, for a message. recs::index keeps its name, although it is an alias.
std::string describe_parameter(const context& ctx, const model::parameter& parameter,
                               unchecked::type_use written);

}  // namespace recs::gen::check
