#include "schedule/sweeps.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "schedule/conflict.h"

namespace recs::gen::schedule {
namespace {

// Beyond this, a sweep has more streams than a processor prefetches, and compiles slowly.
constexpr std::size_t max_systems_in_a_sweep = 16;

bool changes_matches(const footprint& flipper, const footprint& other) {
    return watch_woken_by(flipper, other) != nullptr || changes_life(flipper, other) ||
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

std::string why_not_fused(const model::schema& schema, const plan& planned, const sweep& open,
                          std::size_t next) {
    const auto name = [&](std::size_t system) -> const std::string& { return schema.systems[system].name; };
    const std::size_t last = open.systems.back();
    for (const std::size_t system : {next, last}) {
        if (!planned.limits[system].why_alone.empty()) {
            return fmt::format("'{}' {}", name(system), planned.limits[system].why_alone);
        }
        if (schema.systems[system].once) {
            return fmt::format("'{}' runs once", name(system));
        }
        if (const auto& order = schema.systems[system].tree_order) {
            return fmt::format("'{}' goes through the tree of '{}'", name(system),
                               schema.components[order->link].name);
        }
    }
    const footprint& joining = planned.footprints[next];
    for (const std::size_t member : open.systems) {
        if (const auto clash = conflict_across_entities(planned.footprints[member], joining)) {
            return fmt::format("'{}' and '{}' share '{}' across entities", name(member), name(next),
                               name_of(schema, clash->data));
        }
        if (const auto event = event_between(planned.footprints[member], joining)) {
            return fmt::format("'{}' passes between '{}' and '{}'", name_of(schema, *event), name(member),
                               name(next));
        }
        // A watcher's record is emptied after the whole sweep.
        if (const model::use* watched = watch_woken_by(joining, planned.footprints[member])) {
            return fmt::format("'{}' changes '{}' after '{}' has looked for changes in it", name(next),
                               name_of(schema, watched->data), name(member));
        }
        if (joining.counts_matches && changes_matches(planned.footprints[member], joining)) {
            return fmt::format("'{}' counts matches that '{}' changes", name(next), name(member));
        }
    }
    if (planned.limits[next].why_undivided.empty() != planned.limits[last].why_undivided.empty()) {
        const std::size_t undivided = planned.limits[next].why_undivided.empty() ? last : next;
        return fmt::format("'{}' {}, which would keep the whole sweep on one thread", name(undivided),
                           planned.limits[undivided].why_undivided);
    }
    if (open.systems.size() == max_systems_in_a_sweep) {
        return fmt::format("a sweep holds at most {} systems", max_systems_in_a_sweep);
    }
    return {};
}

}  // namespace

std::vector<sweep> find_sweeps(const model::schema& schema, const plan& planned) {
    std::vector<sweep> sweeps;
    for (const std::size_t system : planned.order) {
        if (sweeps.empty() ||
            schema.systems[sweeps.back().systems.front()].group != schema.systems[system].group) {
            sweeps.emplace_back();
        } else if (std::string reason = why_not_fused(schema, planned, sweeps.back(), system);
                   !reason.empty()) {
            sweeps.push_back({{}, std::move(reason)});
        }
        sweeps.back().systems.push_back(system);
    }
    return sweeps;
}

}  // namespace recs::gen::schedule
