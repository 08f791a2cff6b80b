#include "schedule/footprint.h"

#include "model/hierarchy.h"
#include "model/results.h"

namespace recs::gen::schedule {
namespace {

void add_parameter(footprint& result, const model::schema& schema, const model::parameter& parameter) {
    id_set alternatives;
    for (const model::use& used : parameter.uses) {
        result.uses.push_back(used);
        if (used.is_in_filter() && used.is_alternative()) {
            alternatives.insert(used.data.id);
        } else if (used.is_in_filter()) {
            (used.is_required() ? result.filter.required : result.filter.rejected).insert(used.data.id);
        }
        if (used.access == model::access::read || used.writes()) {
            result.reaches_scene |= type_of(schema, used.data).reaches_scene;
        }
    }
    if (!alternatives.empty()) {
        result.filter.any_of.push_back(std::move(alternatives));
    }
    const model::parameter_rule& rule = parameter.rule();
    if (rule.needs_one_thread) {
        result.needs_one_thread = std::min(rule.kind, result.needs_one_thread.value_or(rule.kind));
    }
    result.counts_matches |= rule.counts_matches;
    result.queues_commands |= rule.queues_commands;
}

// Setting a component sets its ancestors and resets the other branches. Resetting one resets its
// descendants. What the filter already guarantees is no change.
void add_flips(footprint& result, const model::schema& schema, const model::system& system) {
    const std::size_t returned = system.result_component;
    const auto always_held = [&](std::size_t component) {
        return std::ranges::any_of(result.filter.required, [&](std::size_t held) {
            return is_same_or_ancestor(schema, component, held);
        });
    };
    const std::size_t root = root_of(schema, returned);
    for (std::size_t c = root; c < schema.components[root].subtree_end; ++c) {
        if (can_set(system.result) && is_same_or_ancestor(schema, c, returned) && !always_held(c)) {
            result.gained.insert(c);
        }
        const bool displaced = can_set(system.result) && on_different_branches(schema, c, returned);
        const bool removed = can_reset(system.result) && is_same_or_ancestor(schema, returned, c);
        if ((displaced || removed) && !excludes(schema, result.filter, c)) {
            result.lost.insert(c);
        }
    }
    result.fires_hook = std::ranges::any_of(schema.hooks, [&](const model::hook& hook) {
        return (hook.kind == model::hook_kind::on_set ? result.gained : result.lost).contains(hook.component);
    });
}

}  // namespace

footprint footprint_of(const model::schema& schema, const model::system& system) {
    footprint result;
    for (const model::parameter& parameter : system.parameters) {
        add_parameter(result, schema, parameter);
    }
    for (const model::condition& condition : system.conditions) {
        for (const model::parameter& parameter : condition.parameters) {
            add_parameter(result, schema, parameter);
        }
    }
    result.filter.tests_life = std::ranges::any_of(result.uses, &model::use::needs_life) &&
                               std::ranges::none_of(result.uses, [](const model::use& used) {
                                   return used.is_in_filter() && used.needs_presence();
                               });
    std::ranges::sort(result.uses, {}, &model::use::data);
    if (returns_component(system.result)) {
        add_flips(result, schema, system);
    }
    return result;
}

bool excludes(const model::schema& schema, const entity_filter& filter, std::size_t component) {
    const auto removes = [&](std::size_t rejected) {
        return is_same_or_ancestor(schema, rejected, component);
    };
    const auto displaces = [&](std::size_t held) { return on_different_branches(schema, held, component); };
    return std::ranges::any_of(filter.rejected, removes) || std::ranges::any_of(filter.required, displaces);
}

}  // namespace recs::gen::schedule
