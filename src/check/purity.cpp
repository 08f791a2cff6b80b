// Warns when the visible body of a pure system, or anything it calls, has a side effect.
#include <fmt/core.h>

#include "check/context.h"

namespace recs::gen::check {
namespace {

// A longer chain of calls would bury the warning in notes.
constexpr std::size_t max_calls_shown = 8;

// For each body without an effect of its own, the call on its shortest way to one.
std::vector<const unchecked::call*> calls_towards_effects(const std::vector<unchecked::body>& bodies) {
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
    std::vector<const unchecked::call*> next_call(bodies.size());
    for (std::size_t next = 0; next < queue.size();) {
        for (const auto& [caller, call] : callers[queue[next++]]) {
            if (!bodies[caller].effect && next_call[caller] == nullptr) {
                next_call[caller] = call;
                queue.push_back(caller);
            }
        }
    }
    return next_call;
}

}  // namespace

void check_purity(const context& ctx) {
    const std::vector<unchecked::body>& bodies = ctx.input.bodies;
    const std::vector<const unchecked::call*> next_call = calls_towards_effects(bodies);
    for (declaration_id id = 0; id < ctx.states.size(); ++id) {
        const declaration_state& state = ctx.states[id];
        const unchecked::declaration& source = ctx.declaration(id);
        if (state.role != role::system || !state.index || !source.body ||
            !ctx.schemas[*state.schema].model.systems[*state.index].pure) {
            continue;
        }
        std::vector<note> notes;
        std::size_t at = *source.body;
        for (; next_call[at] != nullptr; at = next_call[at]->body) {
            if (notes.size() < max_calls_shown) {
                notes.push_back({next_call[at]->where, fmt::format("'{}' calls '{}' here", bodies[at].name,
                                                                   bodies[next_call[at]->body].name)});
            }
        }
        if (!bodies[at].effect) {
            continue;
        }
        notes.push_back(fix(find_attribute(source, attribute_kind::pure) != nullptr
                                ? "keep the state in a resource, or remove 'recs::pure'"
                                : "keep the state in a resource, or mark the system [[recs::impure]]"));
        ctx.problems.warning("impure-body", bodies[at].effect->where,
                             fmt::format("pure system '{}' {}", source.name, bodies[at].effect->what),
                             std::move(notes));
    }
}

}  // namespace recs::gen::check
