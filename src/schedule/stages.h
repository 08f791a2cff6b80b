// A stage holds the systems that wait only for earlier stages. Stages are numbered across all groups.
#pragma once

#include <cstddef>
#include <vector>

#include "model/schema.h"
#include "schedule/edges.h"

namespace recs::gen::schedule {

// Each system's stage. There must be no cycle.
std::vector<std::size_t> find_stages(const model::schema& schema, const edge_lists& edges);

}  // namespace recs::gen::schedule
