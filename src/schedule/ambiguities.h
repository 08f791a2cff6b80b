// Pairs of systems whose order can change the result, although nothing decides it.
#pragma once

#include <cstddef>
#include <functional>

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

// In the order of a tick. There can be millions, so they are not collected.
void for_each_ambiguity(const model::schema& schema, const plan& planned,
                        const std::function<void(const ambiguity&)>& visit);

}  // namespace recs::gen::schedule
