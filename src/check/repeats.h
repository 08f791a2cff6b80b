// Refuses a function that takes the same thing twice.
#pragma once

#include <string>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

bool parameters_are_distinct(const context& ctx, const std::string& name, const model::schema& schema,
                             const std::vector<model::parameter>& all);

}  // namespace recs::gen::check
