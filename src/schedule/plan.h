// Everything that is decided about a tick. Systems are named by their index in the schema.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "schedule/conflict.h"
#include "schedule/edges.h"
#include "schedule/footprint.h"

namespace recs::gen::schedule {

// How one system may be run. Each reason is empty when the thing is allowed.
struct conduct {
    bool observed = false;  // Its flips can be seen, or others made, during its pass.
    std::string why_alone;
    std::string why_undivided;
};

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
    std::vector<conduct> conducts;
    std::vector<wave> waves;
};

plan make_plan(const model::schema& schema, diagnostics::collector& problems);

// `first` runs first, and no path says that it must.
struct ambiguity {
    std::size_t first = 0;
    std::size_t second = 0;
    conflict over;
};

std::vector<ambiguity> find_ambiguities(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
