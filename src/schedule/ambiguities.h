// Pairs of systems whose order can change the result, although nothing decides it.
#pragma once

#include <cstddef>
#include <vector>

#include "model/schema.h"
#include "schedule/conflict.h"
#include "schedule/plan.h"

namespace recs::gen::schedule {

// `first` runs first, and no path says that it must.
struct ambiguity {
    std::size_t first = 0;
    std::size_t second = 0;
    conflict over;
};

std::vector<ambiguity> find_ambiguities(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
