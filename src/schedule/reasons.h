// Says why one system waits for another.
#pragma once

#include <cstddef>
#include <string>

#include "model/schema.h"
#include "schedule/edges.h"

namespace recs::gen::schedule {

// "it reads 'game::Health', which 'game::suffer' writes"
std::string reason_for(const model::schema& schema, std::size_t waiter, const edge& reason);

// The attribute or parameter behind an edge.
model::position source_of(const model::schema& schema, std::size_t waiter, const edge& reason);

}  // namespace recs::gen::schedule
