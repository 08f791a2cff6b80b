// The systems that a system's `after` and `before` name.
#pragma once

#include <vector>

#include "check/context.h"

namespace recs::gen::check {

// Adds each order once. They name declarations until they are resolved. False after an error.
bool read_orders(const context& ctx, declaration_id system, std::vector<model::order>& orders);

// Once every system has its index, makes them name those. Drops an order on a system that has an error.
void resolve_orders(const context& ctx, std::vector<model::order>& orders);

}  // namespace recs::gen::check
