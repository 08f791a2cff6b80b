// Puts edges and cycles into words.
#include <algorithm>

#include <fmt/format.h>

#include "schedule/edges.h"

namespace recs::gen::schedule {
namespace {

// Past this many, mending the first ones is likely to change the rest.
constexpr std::size_t most_cycles_reported = 20;

const model::order* find_order(const model::system& marked, model::order_kind kind, std::size_t other) {
    const auto found =
        std::find_if(marked.orders.begin(), marked.orders.end(),
                     [&](const model::order& order) { return order.kind == kind && order.system == other; });
    return found == marked.orders.end() ? nullptr : &*found;
}

bool is_behind(const model::parameter& parameter, const edge& reason) {
    const model::access mode =
        reason.rule == edge_rule::reads_written ? model::access::read : model::access::reject;
    if (parameter.kind == model::parameter_kind::view) {
        return reason.through_view &&
               std::any_of(parameter.terms.begin(), parameter.terms.end(), [&](const model::term& term) {
                   return term.component == reason.data.id && term.mode == mode;
               });
    }
    const auto kind =
        reason.data.is_resource ? model::parameter_kind::resource : model::parameter_kind::component;
    return parameter.kind == kind && parameter.target == reason.data.id && parameter.mode == mode;
}

struct step {
    std::size_t waiter;
    const edge* reason;
};

// Turning round an edge that points to a later declaration keeps the order in which they were written.
const step& step_to_break(const std::vector<step>& steps) {
    const auto rank = [](const step& one) {
        return (one.reason->rule == edge_rule::explicit_order ? 2 : 0) +
               (one.waiter < one.reason->awaited ? 0 : 1);
    };
    return *std::min_element(steps.begin(), steps.end(),
                             [&](const step& a, const step& b) { return rank(a) < rank(b); });
}

diagnostics::note fix_for(const model::schema& schema, const step& broken) {
    if (broken.reason->rule == edge_rule::explicit_order) {
        return diagnostics::fix("remove one of these orders");
    }
    const model::system& awaited = schema.systems[broken.reason->awaited];
    return {awaited.where, fmt::format("to break the cycle, add [[recs::after({})]] to '{}'",
                                       schema.systems[broken.waiter].name, awaited.name)};
}

void report(const model::schema& schema, const std::vector<step>& steps, diagnostics::collector& problems) {
    const model::system& first = schema.systems[steps.front().waiter];
    std::string path;
    std::vector<diagnostics::note> notes;
    for (const auto& [waiter, reason] : steps) {
        path += fmt::format("'{}' -> ", schema.systems[waiter].name);
        notes.push_back({source_of(schema, waiter, *reason),
                         fmt::format("'{}' waits for '{}': {} (rule {})", schema.systems[waiter].name,
                                     schema.systems[reason->awaited].name,
                                     reason_for(schema, waiter, *reason), static_cast<int>(reason->rule))});
    }
    notes.push_back(fix_for(schema, step_to_break(steps)));
    problems.error("schedule-cycle", first.where,
                   fmt::format("systems wait in a cycle: {}'{}'", path, first.name), std::move(notes));
}

}  // namespace

std::string reason_for(const model::schema& schema, std::size_t waiter, const edge& reason) {
    const std::string& awaited = schema.systems[reason.awaited].name;
    if (reason.rule == edge_rule::explicit_order) {
        return find_order(schema.systems[waiter], model::order_kind::after, reason.awaited) != nullptr
                   ? fmt::format("it is marked after({})", awaited)
                   : fmt::format("'{}' is marked before({})", awaited, schema.systems[waiter].name);
    }
    return fmt::format(
        "it {} '{}', which '{}' writes{}", reason.rule == edge_rule::reads_written ? "reads" : "rejects",
        name_of(schema, reason.data), awaited, reason.through_view ? ", and a view joins them" : "");
}

model::position source_of(const model::schema& schema, std::size_t waiter, const edge& reason) {
    const model::system& system = schema.systems[waiter];
    if (reason.rule == edge_rule::explicit_order) {
        const model::order* const after = find_order(system, model::order_kind::after, reason.awaited);
        return (after != nullptr
                    ? after
                    : find_order(schema.systems[reason.awaited], model::order_kind::before, waiter))
            ->where;
    }
    return std::find_if(system.parameters.begin(), system.parameters.end(),
                        [&](const model::parameter& parameter) { return is_behind(parameter, reason); })
        ->where;
}

bool report_cycles(const model::schema& schema, const edge_lists& edges, diagnostics::collector& problems) {
    graph waits = graph_of(edges);
    std::size_t reported = 0;
    for (; reported < most_cycles_reported; ++reported) {
        const std::vector<std::size_t> cycle = find_cycle(waits);
        if (cycle.empty()) {
            break;
        }
        std::vector<step> steps;
        steps.reserve(cycle.size());
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            steps.push_back({cycle[i], edge_between(edges, cycle[i], cycle[(i + 1) % cycle.size()])});
        }
        report(schema, steps, problems);
        const step& broken = step_to_break(steps);
        std::erase(waits[broken.waiter], broken.reason->awaited);
    }
    return reported != 0;
}

}  // namespace recs::gen::schedule
