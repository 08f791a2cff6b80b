#include "schedule/sweeps.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/results.h"
#include "schedule/conflict.h"

namespace recs::gen::schedule {
namespace {

// Beyond this, a sweep has more streams than a processor prefetches, and compiles slowly.
constexpr std::size_t max_systems_in_a_sweep = 16;
// Each sweep is compared with all the others in its wave, so this keeps planning linear.
constexpr std::size_t max_sweeps_in_a_wave = 16;

bool writes(const footprint& system, model::datum data) {
    return system.find_use([&](const model::use& used) { return used.writes() && used.data == data; }) !=
           nullptr;
}

// A use of `watcher` whose record `other` can add to, or null.
const model::use* woken_use(const footprint& other, const footprint& watcher) {
    return watcher.find_use([&](const model::use& used) {
        return used.watches() &&
               (other.flips(used.data) || (used.watch == model::watch::changed && writes(other, used.data)));
    });
}

bool changes_life(const footprint& flipper, const footprint& other) {
    return other.filter.tests_life && !(flipper.gained.empty() && flipper.lost.empty());
}

bool changes_matches(const footprint& flipper, const footprint& other) {
    return woken_use(flipper, other) != nullptr || changes_life(flipper, other) ||
           std::ranges::any_of(other.uses, [&](const model::use& used) {
               return used.is_in_filter() && flipper.flips(used.data);
           });
}

// An event that one sends and the other reads.
std::optional<model::datum> event_between(const footprint& a, const footprint& b) {
    std::optional<model::datum> found;
    for_each_shared_datum(a, b, [&](const model::use& of_a, const model::use& of_b) {
        found = !found && of_a.sends() != of_b.sends() ? of_a.data : found;
    });
    return found;
}

class wave_finder {
public:
    wave_finder(const model::schema& schema, const plan& planned) : schema_{schema}, plan_{planned} {}

    [[nodiscard]] std::vector<wave> find() const {
        std::vector<wave> waves;
        for (sweep& next : fuse()) {
            const std::size_t group = group_of(next.systems.front());
            if (waves.empty() || waves.back().group != group || !fits_beside(waves.back(), next)) {
                waves.push_back({group, {}});
            }
            waves.back().sweeps.push_back(std::move(next));
        }
        return waves;
    }

private:
    [[nodiscard]] std::size_t group_of(std::size_t system) const { return schema_.systems[system].group; }
    [[nodiscard]] const std::string& name(std::size_t system) const { return schema_.systems[system].name; }

    [[nodiscard]] std::vector<sweep> fuse() const {
        std::vector<sweep> sweeps;
        for (const std::size_t system : plan_.order) {
            if (sweeps.empty() || group_of(sweeps.back().systems.front()) != group_of(system)) {
                sweeps.emplace_back();
            } else if (std::string reason = why_not_fused(sweeps.back(), system); !reason.empty()) {
                sweeps.push_back({{}, std::move(reason)});
            }
            sweeps.back().systems.push_back(system);
        }
        return sweeps;
    }

    [[nodiscard]] std::string why_not_fused(const sweep& open, std::size_t next) const {
        const std::size_t last = open.systems.back();
        for (const std::size_t system : {next, last}) {
            if (!plan_.limits[system].why_alone.empty()) {
                return fmt::format("'{}' {}", name(system), plan_.limits[system].why_alone);
            }
            if (schema_.systems[system].once) {
                return fmt::format("'{}' runs once", name(system));
            }
            if (const auto& order = schema_.systems[system].tree_order) {
                return fmt::format("'{}' goes through the tree of '{}'", name(system),
                                   schema_.components[order->link].name);
            }
        }
        const footprint& joining = plan_.footprints[next];
        for (const std::size_t member : open.systems) {
            if (const auto clash = conflict_across_entities(plan_.footprints[member], joining)) {
                return fmt::format("'{}' and '{}' share '{}' across entities", name(member), name(next),
                                   name_of(schema_, clash->data));
            }
            if (const auto event = event_between(plan_.footprints[member], joining)) {
                return fmt::format("'{}' passes between '{}' and '{}'", name_of(schema_, *event),
                                   name(member), name(next));
            }
            // A watcher's record is emptied after the whole sweep.
            if (const model::use* watched = woken_use(joining, plan_.footprints[member])) {
                return fmt::format("'{}' changes '{}' after '{}' has looked for changes in it", name(next),
                                   name_of(schema_, watched->data), name(member));
            }
            if (joining.counts_matches && changes_matches(plan_.footprints[member], joining)) {
                return fmt::format("'{}' counts matches that '{}' changes", name(next), name(member));
            }
        }
        if (plan_.limits[next].why_undivided.empty() != plan_.limits[last].why_undivided.empty()) {
            const std::size_t undivided = plan_.limits[next].why_undivided.empty() ? last : next;
            return fmt::format("'{}' {}, which would keep the whole sweep on one thread", name(undivided),
                               plan_.limits[undivided].why_undivided);
        }
        if (open.systems.size() == max_systems_in_a_sweep) {
            return fmt::format("a sweep holds at most {} systems", max_systems_in_a_sweep);
        }
        return {};
    }

    // Even systems that never visit the same entity meet in the words of a watcher's record.
    [[nodiscard]] bool share_a_record(const footprint& a, const footprint& b) const {
        bool both_mark = false;
        for_each_shared_datum(a, b, [&](const model::use& of_a, const model::use& of_b) {
            both_mark = both_mark || (of_a.writes() && of_b.writes() && of_a.is_of_component() &&
                                      schema_.components[of_a.data.id].compared);
        });
        return both_mark || woken_use(a, b) != nullptr || woken_use(b, a) != nullptr;
    }

    [[nodiscard]] bool are_independent(std::size_t earlier, std::size_t later) const {
        const footprint& a = plan_.footprints[earlier];
        const footprint& b = plan_.footprints[later];
        // Flips of any two components meet in the tables that say which slots are in use.
        const bool both_flip = returns_component(schema_.systems[earlier].result) &&
                               returns_component(schema_.systems[later].result);
        // The threads of one that goes through a tree meet several times, and a wave's only once.
        const auto can_share_wave = [&](std::size_t system) {
            return plan_.limits[system].why_alone.empty() && !schema_.systems[system].tree_order;
        };
        return can_share_wave(earlier) && can_share_wave(later) && !both_flip &&
               edge_between(plan_.edges, later, earlier) == nullptr && !any_conflict(schema_, a, b) &&
               !share_a_record(a, b) && !changes_life(a, b) && !changes_life(b, a);
    }

    // A path between consecutive systems stays among them, so direct edges are enough to look at.
    [[nodiscard]] bool fits_beside(const wave& open, const sweep& next) const {
        for (const sweep& member : open.sweeps) {
            for (const std::size_t earlier : member.systems) {
                if (!std::all_of(next.systems.begin(), next.systems.end(),
                                 [&](std::size_t later) { return are_independent(earlier, later); })) {
                    return false;
                }
            }
        }
        return open.sweeps.size() < max_sweeps_in_a_wave;
    }

    const model::schema& schema_;
    const plan& plan_;
};

}  // namespace

std::vector<wave> find_waves(const model::schema& schema, const plan& planned) {
    return wave_finder{schema, planned}.find();
}

}  // namespace recs::gen::schedule
