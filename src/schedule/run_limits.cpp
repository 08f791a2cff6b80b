#include "schedule/run_limits.h"

#include <fmt/format.h>

namespace recs::gen::schedule {
namespace {

std::string why_observed(const model::schema& schema, const footprint& footprint) {
    if (footprint.reaches_scene) {
        return "can reach a scene through a parameter";
    }
    if (footprint.fires_hook) {
        return "can fire a hook";
    }
    // Lists of holders cross between threads.
    for (const std::size_t lost : footprint.lost) {
        if (schema.components[lost].link) {
            return fmt::format("can displace the link '{}'", schema.components[lost].name);
        }
    }
    const auto sees_own_flip = [&](const model::use& used) {
        return used.reaches_any() && !used.in_condition && depends_on_presence(used) &&
               footprint.flips(used.data);
    };
    if (const model::use* seen = footprint.find_use(sees_own_flip)) {
        return fmt::format("flips '{}', which its own view sees", name_of(schema, seen->data));
    }
    return {};
}

bool writes_resource(const model::use& used) {
    return used.access == model::access::write && !used.is_of_component();
}

// Why the call for one entity can affect the call for another, through a view.
std::string why_views_cross(const model::schema& schema, const model::system& system,
                            const footprint& footprint) {
    const auto writes_in_view = [](const model::use& used) { return used.writes() && is_through_view(used); };
    if (const model::use* written = footprint.find_use(writes_in_view)) {
        return fmt::format("writes '{}' through a view", name_of(schema, written->data));
    }
    // An entity and its parent are never visited at the same time.
    const auto is_in_order = [&](const model::use& used) {
        return system.tree_order && used.along == system.tree_order->link;
    };
    std::string reason;
    for_each_shared_datum(footprint, footprint, [&](const model::use& writer, const model::use& reader) {
        if (reason.empty() && writer.writes() && is_through_view(reader) && counts_as_read(reader) &&
            !reader.in_condition && !is_in_order(reader)) {
            reason = fmt::format("writes '{}', which its own view {}", name_of(schema, writer.data),
                                 reader.access == model::access::read ? "reads" : "requires");
        }
    });
    return reason;
}

std::string why_calls_are_in_order(const model::system& system, const footprint& footprint) {
    if (system.once) {
        return "runs once";
    }
    if (system.result == model::result_kind::keep_going) {
        return "can end its pass early";
    }
    if (footprint.needs_one_thread) {
        return "takes " + qualified_spelling(rule_of(*footprint.needs_one_thread));
    }
    return {};
}

void limit_dividing(run_limits& result, const model::schema& schema, const model::system& system,
                    const footprint& footprint) {
    result.why_undivided =
        result.why_alone.empty() ? why_calls_are_in_order(system, footprint) : result.why_alone;
    if (!result.why_undivided.empty()) {
        return;
    }
    result.why_undivided = why_views_cross(schema, system, footprint);
    if (const model::use* written = footprint.find_use(writes_resource)) {
        result.could_reduce = result.why_undivided.empty() ? std::optional(written->data) : std::nullopt;
        result.why_undivided = fmt::format("writes the resource '{}'", name_of(schema, written->data));
    }
}

// Whether all that a call does is to change its own components, by their values and those of resources.
bool sees_only_values(const model::schema& schema, const model::system& system, const footprint& footprint) {
    const auto is_reference = [](const model::parameter& each) {
        return each.rule().form == model::parameter_form::marked_reference ||
               each.rule().form == model::parameter_form::filter;
    };
    const auto is_self_contained = [&](const model::use& used) {
        // Changes are found in the column itself.
        return type_of(schema, used.data).self_contained &&
               !(used.writes() && used.is_of_component() && schema.components[used.data.id].compared);
    };
    return system.result == model::result_kind::nothing && !system.tree_order &&
           std::ranges::all_of(system.parameters, is_reference) &&
           std::ranges::all_of(footprint.uses, is_self_contained);
}

}  // namespace

run_limits limits_of(const model::schema& schema, const model::system& system, const footprint& footprint) {
    run_limits result;
    result.why_alone = why_observed(schema, footprint);
    // A system that runs once has no matches to keep track of.
    result.observed = !result.why_alone.empty() && !system.once;
    if (result.why_alone.empty() && !system.pure) {
        result.why_alone = "is not pure";
    }
    limit_dividing(result, schema, system, footprint);
    result.takes_copies = result.why_undivided.empty() && sees_only_values(schema, system, footprint);
    return result;
}

}  // namespace recs::gen::schedule
