#include "schedule/sweeps.h"

#include <algorithm>

#include <fmt/format.h>

namespace recs::gen::schedule {
namespace {

// Beyond this, a sweep has more streams than a processor prefetches, and compiles slowly.
constexpr std::size_t most_systems_in_a_sweep = 16;
constexpr std::size_t most_sweeps_in_a_wave = 16;

std::string why_observed(const model::schema& schema, const footprint& print) {
    if (print.reaches_scene) {
        return "can reach a scene through a resource";
    }
    if (print.fires_hook) {
        return "can fire a hook";
    }
    if (const auto seen = print.flipped.shared_with(print.viewed)) {
        return fmt::format("flips '{}', which its own view sees", schema.components[*seen].name);
    }
    return {};
}

std::string why_calls_depend(const model::schema& schema, const model::system& system,
                             const footprint& print) {
    if (system.once) {
        return "runs once";
    }
    if (system.result == model::result_kind::keep_going) {
        return "can end its pass early";
    }
    if (print.takes_cursor || print.takes_count) {
        return fmt::format("takes recs::{}", print.takes_cursor ? "cursor" : "count");
    }
    if (!print.resource_writes.empty()) {
        return fmt::format("writes the resource '{}'", schema.resources[*print.resource_writes.begin()].name);
    }
    if (!print.view_writes.empty()) {
        return fmt::format("writes '{}' through a view", schema.components[*print.view_writes.begin()].name);
    }
    if (const auto seen = print.writes.shared_with(print.view_reads)) {
        return fmt::format("writes '{}', which its own view reads", schema.components[*seen].name);
    }
    return {};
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
            if (!plan_.conducts[system].why_alone.empty()) {
                return fmt::format("'{}' {}", name(system), plan_.conducts[system].why_alone);
            }
            if (schema_.systems[system].once) {
                return fmt::format("'{}' runs once", name(system));
            }
        }
        const footprint& joining = plan_.footprints[next];
        for (const std::size_t member : open.systems) {
            if (const auto clash = conflict_across_entities(plan_.footprints[member], joining)) {
                return fmt::format("'{}' and '{}' share '{}' across entities", name(member), name(next),
                                   name_of(schema_, clash->data));
            }
            if (joining.takes_count && plan_.footprints[member].flipped.shared_with(joining.filtered)) {
                return fmt::format("'{}' counts matches that '{}' changes", name(next), name(member));
            }
        }
        if (plan_.conducts[next].why_undivided.empty() != plan_.conducts[last].why_undivided.empty()) {
            const std::size_t undivided = plan_.conducts[next].why_undivided.empty() ? last : next;
            return fmt::format("'{}' {}, which would keep the whole sweep on one thread", name(undivided),
                               plan_.conducts[undivided].why_undivided);
        }
        if (open.systems.size() == most_systems_in_a_sweep) {
            return fmt::format("a sweep holds at most {} systems", most_systems_in_a_sweep);
        }
        return {};
    }

    [[nodiscard]] bool are_independent(std::size_t earlier, std::size_t later) const {
        const footprint& a = plan_.footprints[earlier];
        const footprint& b = plan_.footprints[later];
        // Flips of any two components meet in the tables that say which slots are in use.
        const bool both_flip = a.returns_component && b.returns_component;
        return plan_.conducts[earlier].why_alone.empty() && plan_.conducts[later].why_alone.empty() &&
               !both_flip && edge_between(plan_.edges, later, earlier) == nullptr &&
               !any_conflict(schema_, a, b);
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
        return open.sweeps.size() < most_sweeps_in_a_wave;
    }

    const model::schema& schema_;
    const plan& plan_;
};

}  // namespace

conduct conduct_of(const model::schema& schema, const model::system& system, const footprint& print) {
    conduct result;
    result.why_alone = why_observed(schema, print);
    // A system that runs once has no matches to keep track of.
    result.observed = !result.why_alone.empty() && !system.once;
    if (result.why_alone.empty() && !system.pure) {
        result.why_alone = "is not pure";
    }
    result.why_undivided =
        result.why_alone.empty() ? why_calls_depend(schema, system, print) : result.why_alone;
    return result;
}

std::vector<wave> find_waves(const model::schema& schema, const plan& planned) {
    return wave_finder{schema, planned}.find();
}

}  // namespace recs::gen::schedule
