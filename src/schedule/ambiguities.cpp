#include "schedule/ambiguities.h"

namespace recs::gen::schedule {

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
