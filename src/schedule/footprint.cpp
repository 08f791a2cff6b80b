#include "schedule/footprint.h"

#include <algorithm>

#include "model/hierarchy.h"

namespace recs::gen::schedule {
namespace {

using model::access;
using model::parameter_kind;
using model::result_kind;

bool can_set(result_kind result) {
    return result == result_kind::set || result == result_kind::set_if || result == result_kind::set_if_const;
}

bool can_reset(result_kind result) {
    return result == result_kind::reset || result == result_kind::set_if ||
           result == result_kind::set_if_const;
}

void add_component(footprint& print, const model::system& system, const model::parameter& parameter) {
    const std::size_t component = parameter.target;
    if (parameter.mode == access::reject) {
        print.rejected.insert(component);
        return;
    }
    const bool writes = parameter.mode == access::write;
    (writes ? print.writes : print.reads).insert(component);
    const bool is_output = writes && can_set(system.result) && system.result_component == component;
    if (!is_output) {
        print.required.insert(component);
    }
}

void add_view(footprint& print, const model::parameter& view) {
    for (const model::term& term : view.terms) {
        id_set& terms = term.mode == access::read    ? print.view_reads
                        : term.mode == access::write ? print.view_writes
                                                     : print.view_rejects;
        terms.insert(term.component);
        print.viewed.insert(term.component);
    }
}

void add_flips(footprint& print, const model::schema& schema, const model::system& system) {
    const std::size_t returned = system.result_component;
    const auto always_held = [&](std::size_t component) {
        return std::any_of(print.required.begin(), print.required.end(),
                           [&](std::size_t held) { return is_same_or_ancestor(schema, component, held); });
    };
    const std::size_t root = root_of(schema, returned);
    for (std::size_t c = root; c < schema.components[root].subtree_end; ++c) {
        if (can_set(system.result) && is_same_or_ancestor(schema, c, returned) && !always_held(c)) {
            print.gained.insert(c);
        }
        const bool displaced = can_set(system.result) && on_different_branches(schema, c, returned);
        const bool removed = can_reset(system.result) && is_same_or_ancestor(schema, returned, c);
        if ((displaced || removed) && !excludes(schema, print, c)) {
            print.lost.insert(c);
        }
    }
    print.flipped.insert(print.gained);
    print.flipped.insert(print.lost);
    print.fires_hook = std::any_of(schema.hooks.begin(), schema.hooks.end(), [&](const model::hook& hook) {
        return (hook.kind == model::hook_kind::on_set ? print.gained : print.lost).contains(hook.component);
    });
}

}  // namespace

const std::string& name_of(const model::schema& schema, datum data) {
    return data.is_resource ? schema.resources[data.id].name : schema.components[data.id].name;
}

bool excludes(const model::schema& schema, const footprint& filter, std::size_t component) {
    const auto removes = [&](std::size_t rejected) {
        return is_same_or_ancestor(schema, rejected, component);
    };
    const auto displaces = [&](std::size_t held) { return on_different_branches(schema, held, component); };
    return std::any_of(filter.rejected.begin(), filter.rejected.end(), removes) ||
           std::any_of(filter.required.begin(), filter.required.end(), displaces);
}

footprint footprint_of(const model::schema& schema, const model::system& system) {
    footprint print;
    for (const model::parameter& parameter : system.parameters) {
        if (parameter.kind == parameter_kind::component) {
            add_component(print, system, parameter);
        } else if (parameter.kind == parameter_kind::resource) {
            (parameter.mode == access::write ? print.resource_writes : print.resource_reads)
                .insert(parameter.target);
            print.reaches_scene |= schema.resources[parameter.target].reaches_scene;
        } else if (parameter.kind == parameter_kind::view) {
            add_view(print, parameter);
        }
        print.takes_cursor |= parameter.kind == parameter_kind::cursor;
        print.takes_count |= parameter.kind == parameter_kind::count;
        print.takes_commands |= parameter.kind == parameter_kind::commands;
    }
    print.filtered.insert(print.required);
    print.filtered.insert(print.rejected);
    print.returns_component = can_set(system.result) || can_reset(system.result);
    if (print.returns_component) {
        add_flips(print, schema, system);
    }
    return print;
}

}  // namespace recs::gen::schedule
