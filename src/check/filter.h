// Refuses a filter or a view that no entity can match.
#pragma once

#include <string>
#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// Each of `terms` is of a component. `owner` is for the message: "system 'game::move'".
bool can_match(const context& ctx, const model::schema& schema, const std::vector<model::use>& terms,
               const std::string& owner, const model::position& where);

}  // namespace recs::gen::check
