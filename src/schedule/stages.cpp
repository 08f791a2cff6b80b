#include "schedule/stages.h"

#include <algorithm>

namespace recs::gen::schedule {

std::vector<std::size_t> find_stages(const model::schema& schema, const edge_lists& edges) {
    const auto depth = depths(graph_of(edges));
    std::vector<std::size_t> first_stage(schema.groups.size() + 1);
    for (std::size_t system = 0; system < edges.size(); ++system) {
        std::size_t& stages = first_stage[schema.systems[system].group + 1];
        stages = std::max(stages, *depth[system] + 1);
    }
    for (std::size_t group = 1; group < first_stage.size(); ++group) {
        first_stage[group] += first_stage[group - 1];
    }
    std::vector<std::size_t> stages(edges.size());
    for (std::size_t system = 0; system < edges.size(); ++system) {
        stages[system] = first_stage[schema.systems[system].group] + *depth[system];
    }
    return stages;
}

}  // namespace recs::gen::schedule
