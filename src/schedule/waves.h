// Which sweeps run side by side.
#pragma once

#include <vector>

#include "schedule/plan.h"

namespace recs::gen::schedule {

// Needs every part of the plan before `waves`.
std::vector<wave> find_waves(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
