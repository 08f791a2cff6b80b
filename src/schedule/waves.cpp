#include "schedule/waves.h"

#include <algorithm>
#include <utility>

#include "model/results.h"
#include "schedule/conflict.h"
#include "schedule/sweeps.h"

namespace recs::gen::schedule {
namespace {

// Each sweep is compared with all the others in its wave, so this keeps planning linear.
constexpr std::size_t max_sweeps_in_a_wave = 16;

// Even systems that never visit the same entity meet in the words of a watcher's record.
bool share_a_record(const model::schema& schema, const footprint& a, const footprint& b) {
    bool both_mark = false;
    for_each_shared_datum(a, b, [&](const model::use& of_a, const model::use& of_b) {
        both_mark = both_mark || (of_a.writes() && of_b.writes() && of_a.is_of_component() &&
                                  schema.components[of_a.data.id].compared);
    });
    return both_mark || watch_woken_by(a, b) != nullptr || watch_woken_by(b, a) != nullptr;
}

bool are_independent(const model::schema& schema, const plan& planned, std::size_t earlier,
                     std::size_t later) {
    const footprint& a = planned.footprints[earlier];
    const footprint& b = planned.footprints[later];
    // Flips of any two components meet in the tables that say which slots are in use.
    const bool both_flip =
        returns_component(schema.systems[earlier].result) && returns_component(schema.systems[later].result);
    // The threads of one that goes through a tree meet several times, and a wave's only once.
    const auto can_share_wave = [&](std::size_t system) {
        return planned.limits[system].why_alone.empty() && !schema.systems[system].tree_order;
    };
    return can_share_wave(earlier) && can_share_wave(later) && !both_flip &&
           edge_between(planned.edges, later, earlier) == nullptr && !any_conflict(schema, a, b) &&
           !share_a_record(schema, a, b) && !changes_life(a, b) && !changes_life(b, a);
}

// A path between consecutive systems stays among them, so direct edges are enough to look at.
bool fits_beside(const model::schema& schema, const plan& planned, const wave& open, const sweep& next) {
    for (const sweep& member : open.sweeps) {
        for (const std::size_t earlier : member.systems) {
            if (!std::all_of(next.systems.begin(), next.systems.end(), [&](std::size_t later) {
                    return are_independent(schema, planned, earlier, later);
                })) {
                return false;
            }
        }
    }
    return open.sweeps.size() < max_sweeps_in_a_wave;
}

}  // namespace

std::vector<wave> find_waves(const model::schema& schema, const plan& planned) {
    std::vector<wave> waves;
    for (sweep& next : find_sweeps(schema, planned)) {
        const std::size_t group = schema.systems[next.systems.front()].group;
        if (waves.empty() || waves.back().group != group ||
            !fits_beside(schema, planned, waves.back(), next)) {
            waves.push_back({group, {}});
        }
        waves.back().sweeps.push_back(std::move(next));
    }
    return waves;
}

}  // namespace recs::gen::schedule
