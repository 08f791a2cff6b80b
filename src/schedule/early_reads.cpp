#include "schedule/early_reads.h"

#include <algorithm>

#include "model/hierarchy.h"

namespace recs::gen::schedule {
namespace {

bool can_queue(const model::schema& schema, const model::system& system, std::size_t component) {
    return std::ranges::any_of(system.parameters, [&](const model::parameter& parameter) {
        return parameter.kind == model::parameter_kind::commands &&
               std::ranges::any_of(parameter.terms, [&](const model::term& term) {
                   return is_same_or_ancestor(schema, component, term.component);
               });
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
        const footprint& print = planned.footprints[planned.order[place]];
        if (print.gained.contains(component) || print.reaches_scene) {
            setters.push_back({place, false});
        }
        if (can_queue(schema, schema.systems[planned.order[place]], component)) {
            setters.push_back({place, true});
        }
    }
    return setters;
}

}  // namespace

std::vector<early_read> find_early_reads(const model::schema& schema, const plan& planned) {
    const auto group_at = [&](std::size_t place) { return schema.systems[planned.order[place]].group; };
    std::vector<early_read> found;
    for (std::size_t component = 0; component < schema.components.size(); ++component) {
        if (!schema.components[component].transient) {
            continue;
        }
        const std::vector<setter> setters = setters_of(schema, planned, component);
        for (std::size_t place = 0; place < planned.order.size(); ++place) {
            const footprint& print = planned.footprints[planned.order[place]];
            const auto reaches_reader = [&](const setter& each) {
                // The last group's commands are applied after the reset, so the next tick sees them.
                return each.queued ? group_at(each.place) < group_at(place) ||
                                         group_at(each.place) + 1 == schema.groups.size()
                                   : each.place < place;
            };
            const bool reads = print.required.contains(component) || print.view_reads.contains(component) ||
                               print.view_writes.contains(component);
            if (reads && std::ranges::none_of(setters, reaches_reader)) {
                found.push_back(
                    {component, planned.order[place],
                     setters.empty() ? std::nullopt : std::optional{planned.order[setters[0].place]}});
            }
        }
    }
    return found;
}

}  // namespace recs::gen::schedule
