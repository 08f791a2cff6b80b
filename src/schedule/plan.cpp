#include "schedule/plan.h"

#include <algorithm>
#include <numeric>

#include "schedule/cycles.h"
#include "schedule/stages.h"
#include "schedule/sweeps.h"

namespace recs::gen::schedule {

plan make_plan(const model::schema& schema, diagnostics::collector& problems) {
    plan result;
    for (const model::system& system : schema.systems) {
        result.footprints.push_back(footprint_of(schema, system));
    }
    result.edges = find_edges(schema, result.footprints, problems);
    if (report_cycles(schema, result.edges, problems)) {
        return result;
    }
    result.stages = find_stages(schema, result.edges);
    result.order.resize(schema.systems.size());
    std::iota(result.order.begin(), result.order.end(), std::size_t{0});
    std::sort(result.order.begin(), result.order.end(), [&](std::size_t a, std::size_t b) {
        return std::pair{result.stages[a], a} < std::pair{result.stages[b], b};
    });
    for (std::size_t system = 0; system < schema.systems.size(); ++system) {
        result.limits.push_back(limits_of(schema, schema.systems[system], result.footprints[system]));
    }
    result.waves = find_waves(schema, result);
    return result;
}

}  // namespace recs::gen::schedule
