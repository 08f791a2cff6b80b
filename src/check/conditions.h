// The functions that a system's `run_if` names.
#pragma once

#include <optional>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// Each once, in the order in which they are named. Empty after an error.
std::optional<std::vector<model::condition>> read_conditions(const context& ctx, declaration_id system);

}  // namespace recs::gen::check
