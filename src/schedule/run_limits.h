// What keeps one system from being fused with others, or divided among threads.
#pragma once

#include <optional>
#include <string>

#include "model/schema.h"
#include "schedule/footprint.h"

namespace recs::gen::schedule {

// Each reason is empty when nothing stands in the way.
struct run_limits {
    bool observed = false;      // Its flips can be seen, or others made, during its pass.
    std::string why_alone;      // It is not fused, and nothing runs beside it.
    std::string why_undivided;  // It stays on one thread.
    // It may be given copies of its components, and be called more than once for an entity.
    bool takes_copies = false;
    // Only its writes of resources keep it on one thread, and this is the first of them.
    std::optional<model::datum> could_reduce;
};

// As if no other sweep ran beside the system's own.
run_limits limits_of(const model::schema& schema, const model::system& system, const footprint& footprint);

}  // namespace recs::gen::schedule
