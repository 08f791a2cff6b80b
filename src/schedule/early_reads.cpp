#include "schedule/early_reads.h"

#include <algorithm>

#include "model/hierarchy.h"

namespace recs::gen::schedule {
namespace {

bool can_queue(const model::schema& schema, const std::vector<model::use>& uses, std::size_t component) {
    return std::ranges::any_of(uses, [&](const model::use& used) {
        return used.access == model::access::append && used.is_of_component() &&
               is_same_or_ancestor(schema, component, used.data.id);
    });
}

// A hook can run at any time, so no reader is too early for it.
bool hook_can_queue(const model::schema& schema, std::size_t component) {
    return std::ranges::any_of(schema.hooks, [&](const model::hook& hook) {
        return std::ranges::any_of(hook.parameters, [&](const model::parameter& each) {
            return can_queue(schema, each.uses, component);
        });
    });
}

// On its own entity or through a view.
bool requires_component(const footprint& system, std::size_t component) {
    return std::ranges::any_of(system.uses, [&](const model::use& used) {
        return used.is_required() && used.data == model::component_datum(component);
    });
}

// Places are indices into the plan's order.
struct setter {
    std::size_t place;
    bool queued;
};

std::vector<setter> setters_of(const model::schema& schema, const plan& planned, std::size_t component) {
    std::vector<setter> setters;
    for (std::size_t place = 0; place < planned.order.size(); ++place) {
        const footprint& system = planned.footprints[planned.order[place]];
        if (system.gained.contains(component) || system.reaches_scene) {
            setters.push_back({place, false});
        }
        if (can_queue(schema, system.uses, component)) {
            setters.push_back({place, true});
        }
    }
    return setters;
}

}  // namespace

std::vector<early_read> find_early_reads(const model::schema& schema, const plan& planned) {
    const auto group_at = [&](std::size_t place) { return schema.systems[planned.order[place]].group; };
    std::vector<early_read> reads;
    for (std::size_t component = 0; component < schema.components.size(); ++component) {
        if (!schema.components[component].transient || hook_can_queue(schema, component)) {
            continue;
        }
        const std::vector<setter> setters = setters_of(schema, planned, component);
        for (std::size_t place = 0; place < planned.order.size(); ++place) {
            const footprint& system = planned.footprints[planned.order[place]];
            const auto reaches_reader = [&](const setter& each) {
                // The last group's commands are applied after the reset, so the next tick sees them.
                return each.queued ? group_at(each.place) < group_at(place) ||
                                         group_at(each.place) + 1 == schema.groups.size()
                                   : each.place < place;
            };
            if (requires_component(system, component) && std::ranges::none_of(setters, reaches_reader)) {
                reads.push_back(
                    {component, planned.order[place],
                     setters.empty() ? std::nullopt : std::optional{planned.order[setters[0].place]}});
            }
        }
    }
    return reads;
}

}  // namespace recs::gen::schedule
