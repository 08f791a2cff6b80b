#include "schedule/ambiguities.h"

namespace recs::gen::schedule {

void for_each_ambiguity(const model::schema& schema, const plan& planned,
                        const std::function<void(const ambiguity&)>& visit) {
    const reachability paths{graph_of(planned.edges)};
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
                visit({*first, *second, *over});
            }
        }
    }
}

}  // namespace recs::gen::schedule
