// What the runtime can learn by walking a value's fields, as a save does.
#pragma once

#include <functional>
#include <set>

#include "check/context.h"

namespace recs::gen::check {

// The types in which a save would see a recs::entity, apart from those that are not safe to walk.
std::set<unchecked::type_id> types_with_handles(const context& ctx);

// Those with a standard container of std::unique_ptr, whose copy constructor is declared and does not
// compile.
std::set<unchecked::type_id> falsely_copyable_types(const context& ctx);

// Whether every part of a value can be reached and compared. `hides_parts` says it of one record.
bool can_compare_fields(const context& ctx, unchecked::type_id start,
                        const std::function<bool(unchecked::type_id)>& hides_parts);

}  // namespace recs::gen::check
