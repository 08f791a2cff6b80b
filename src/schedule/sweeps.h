// Which systems are fused, divided among threads or run side by side.
#pragma once

#include <vector>

#include "schedule/plan.h"

namespace recs::gen::schedule {

conduct conduct_of(const model::schema& schema, const model::system& system, const footprint& print);

// Needs every part of the plan before `waves`.
std::vector<wave> find_waves(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
