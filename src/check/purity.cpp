// Warns when the visible body of a pure system, or anything it calls, has a side effect.
#include <fmt/core.h>

#include "check/context.h"

namespace recs::gen::check {
namespace {

constexpr std::size_t most_calls_shown = 8;

// For each body without an effect of its own, the call on its shortest way to one.
std::vector<const unchecked::call*> ways_to_effects(const std::vector<unchecked::body>& bodies) {
    std::vector<std::vector<std::pair<std::size_t, const unchecked::call*>>> callers(bodies.size());
    std::vector<std::size_t> queue;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (const unchecked::call& call : bodies[i].calls) {
            callers[call.body].emplace_back(i, &call);
        }
        if (bodies[i].effect) {
            queue.push_back(i);
        }
    }
    std::vector<const unchecked::call*> ways(bodies.size());
    for (std::size_t next = 0; next < queue.size();) {
        for (const auto& [caller, call] : callers[queue[next++]]) {
            if (!bodies[caller].effect && ways[caller] == nullptr) {
                ways[caller] = call;
                queue.push_back(caller);
            }
        }
    }
    return ways;
}

}  // namespace

void check_purity(const context& in) {
    const std::vector<unchecked::body>& bodies = in.input.bodies;
    const std::vector<const unchecked::call*> ways = ways_to_effects(bodies);
    for (declaration_id id = 0; id < in.subjects.size(); ++id) {
        const subject& self = in.subjects[id];
        const unchecked::declaration& source = in.declaration(id);
        if (self.role != role::system || !self.index || !source.body ||
            !in.schemas[*self.schema].model.systems[*self.index].pure) {
            continue;
        }
        std::vector<note> notes;
        std::size_t at = *source.body;
        for (; ways[at] != nullptr; at = ways[at]->body) {
            if (notes.size() < most_calls_shown) {
                notes.push_back({ways[at]->where, fmt::format("'{}' calls '{}' here", bodies[at].name,
                                                              bodies[ways[at]->body].name)});
            }
        }
        if (!bodies[at].effect) {
            continue;
        }
        notes.push_back(fix(find_attribute(source, attribute_kind::pure) != nullptr
                                ? "keep the state in a resource, or remove 'recs::pure'"
                                : "keep the state in a resource, or mark the system [[recs::impure]]"));
        in.problems.warning("impure-body", bodies[at].effect->where,
                            fmt::format("pure system '{}' {}", source.name, bodies[at].effect->what),
                            std::move(notes));
    }
}

}  // namespace recs::gen::check
