// Lowers the parameters of a system or hook into uses.
#pragma once

#include <optional>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// Empty after an error, here or in a type that a parameter names.
std::optional<std::vector<model::parameter>> lower_parameters(const context& ctx, declaration_id function);

}  // namespace recs::gen::check
