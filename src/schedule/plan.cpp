#include "schedule/plan.h"

#include <algorithm>
#include <numeric>

#include "schedule/conflict.h"
#include "schedule/cycles.h"
#include "schedule/stages.h"
#include "schedule/waves.h"

namespace recs::gen::schedule {
namespace {

// Copying a word reads and writes the slots that do not match too, which a sweep beside it may be using.
void forbid_copies_that_race(plan& planned, const wave& side_by_side) {
    for (const sweep& one : side_by_side.sweeps) {
        for (const sweep& other : side_by_side.sweeps) {
            for (const std::size_t system : one.systems) {
                const auto shares_data = [&](std::size_t beside) {
                    return would_conflict_on_one_entity(planned.footprints[system],
                                                        planned.footprints[beside]);
                };
                if (&one != &other && std::ranges::any_of(other.systems, shares_data)) {
                    planned.limits[system].takes_copies = false;
                }
            }
        }
    }
}

}  // namespace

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
    for (const wave& each : result.waves) {
        forbid_copies_that_race(result, each);
    }
    return result;
}

}  // namespace recs::gen::schedule
