// Transient components that a system reads before anything in the tick can have set them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::schedule {

struct early_read {
    std::size_t component = 0;
    std::size_t reader = 0;
    std::optional<std::size_t> late_setter;  // The first system that sets it too late, if any does.
};

std::vector<early_read> find_early_reads(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
