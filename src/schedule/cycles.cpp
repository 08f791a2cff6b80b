#include "schedule/cycles.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "schedule/reasons.h"

namespace recs::gen::schedule {
namespace {

// Past this many, mending the first ones is likely to change the rest.
constexpr std::size_t max_cycles_reported = 20;

struct step {
    std::size_t waiter;
    const edge* reason;
};

// Prefers an edge that comes from data, which an order can overrule, and then one that points to a later
// declaration: turning that round keeps the order in which the systems were written.
const step& step_to_break(const std::vector<step>& steps) {
    const auto rank = [](const step& one) {
        return std::pair(one.reason->rule == edge_rule::explicit_order, one.waiter >= one.reason->awaited);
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

bool report_cycles(const model::schema& schema, const edge_lists& edges, diagnostics::collector& problems) {
    graph waits = graph_of(edges);
    std::size_t reported = 0;
    for (; reported < max_cycles_reported; ++reported) {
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
