// Everything that is decided about a tick. Systems are named by their index in the schema.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "schedule/edges.h"
#include "schedule/footprint.h"
#include "schedule/run_limits.h"

namespace recs::gen::schedule {

// Consecutive systems that go through memory together.
struct sweep {
    std::vector<std::size_t> systems;
    std::string why_not_fused;  // With the sweep before it; empty for the first of a group.
};

// Consecutive sweeps that may run side by side.
struct wave {
    std::size_t group = 0;
    std::vector<sweep> sweeps;
};

// `order` and what follows it are empty after a cycle.
struct plan {
    std::vector<footprint> footprints;
    edge_lists edges;
    std::vector<std::size_t> order;  // By stage, then by declaration.
    std::vector<std::size_t> stages;
    std::vector<run_limits> limits;
    std::vector<wave> waves;
};

plan make_plan(const model::schema& schema, diagnostics::collector& problems);

}  // namespace recs::gen::schedule
