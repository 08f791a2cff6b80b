// Which systems are fused.
#pragma once

#include <vector>

#include "schedule/plan.h"

namespace recs::gen::schedule {

// Needs every part of the plan before `waves`.
std::vector<sweep> find_sweeps(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
