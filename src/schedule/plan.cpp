#include "schedule/plan.h"

#include <algorithm>
#include <numeric>

#include "schedule/sweeps.h"

namespace recs::gen::schedule {

plan make_plan(const model::schema& schema, diagnostics::collector& problems) {
    plan made;
    for (const model::system& system : schema.systems) {
        made.footprints.push_back(footprint_of(schema, system));
    }
    made.edges = find_edges(schema, made.footprints, problems);
    if (report_cycles(schema, made.edges, problems)) {
        return made;
    }
    made.stages = find_stages(schema, made.edges);
    made.order.resize(schema.systems.size());
    std::iota(made.order.begin(), made.order.end(), std::size_t{0});
    std::sort(made.order.begin(), made.order.end(), [&](std::size_t a, std::size_t b) {
        return std::pair{made.stages[a], a} < std::pair{made.stages[b], b};
    });
    for (std::size_t system = 0; system < schema.systems.size(); ++system) {
        made.conducts.push_back(conduct_of(schema, schema.systems[system], made.footprints[system]));
    }
    made.waves = find_waves(schema, made);
    return made;
}

std::vector<ambiguity> find_ambiguities(const model::schema& schema, const plan& planned) {
    const reachability paths{graph_of(planned.edges)};
    std::vector<ambiguity> ambiguities;
    for (auto first = planned.order.begin(); first != planned.order.end(); ++first) {
        for (auto second = first + 1; second != planned.order.end(); ++second) {
            if (schema.systems[*first].group != schema.systems[*second].group) {
                break;
            }
            if (paths.waits_for(*second, *first)) {
                continue;
            }
            if (const auto over =
                    any_conflict(schema, planned.footprints[*first], planned.footprints[*second])) {
                ambiguities.push_back({*first, *second, *over});
            }
        }
    }
    return ambiguities;
}

}  // namespace recs::gen::schedule
