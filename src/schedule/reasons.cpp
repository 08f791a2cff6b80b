#include "schedule/reasons.h"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/format.h>

namespace recs::gen::schedule {
namespace {

const model::order* find_order(const model::system& marked, model::order_kind kind, std::size_t other) {
    const auto match =
        std::find_if(marked.orders.begin(), marked.orders.end(),
                     [&](const model::order& order) { return order.kind == kind && order.system == other; });
    return match == marked.orders.end() ? nullptr : &*match;
}

bool is_behind(const model::parameter& parameter, const edge& reason) {
    return std::ranges::any_of(parameter.uses, [&](const model::use& used) {
        return used.data == reason.data && rule_for_waiting(used) == reason.rule &&
               (reason.through_view || !is_through_view(used));
    });
}

// Its own parameters come before those of its conditions.
std::pair<const model::parameter*, const model::condition*> find_cause(const model::system& waiter,
                                                                       const edge& reason) {
    const auto find_in = [&](const std::vector<model::parameter>& parameters) {
        const auto match =
            std::ranges::find_if(parameters, [&](const auto& each) { return is_behind(each, reason); });
        return match == parameters.end() ? nullptr : &*match;
    };
    if (const model::parameter* own = find_in(waiter.parameters)) {
        return {own, nullptr};
    }
    const auto condition = std::ranges::find_if(
        waiter.conditions, [&](const model::condition& each) { return find_in(each.parameters) != nullptr; });
    return {find_in(condition->parameters), &*condition};
}

const char* verb_for(const std::vector<model::parameter>& parameters, const edge& reason) {
    const auto has_use = [&](auto test) {
        return any_use(parameters, [&](const model::use& used) {
            return used.data == reason.data && std::invoke(test, used);
        });
    };
    if (has_use(&model::use::watches)) {
        return "watches";
    }
    if (reason.rule == edge_rule::rejects_written) {
        return "rejects";
    }
    if (has_use([](const model::use& used) { return used.access == model::access::read; })) {
        return "reads";
    }
    return has_use(&model::use::is_alternative) ? "tests for" : "requires";
}

}  // namespace

std::string reason_for(const model::schema& schema, std::size_t waiter, const edge& reason) {
    const std::string& awaited = schema.systems[reason.awaited].name;
    if (reason.rule == edge_rule::explicit_order) {
        return find_order(schema.systems[waiter], model::order_kind::after, reason.awaited) != nullptr
                   ? fmt::format("it is marked after({})", awaited)
                   : fmt::format("'{}' is marked before({})", awaited, schema.systems[waiter].name);
    }
    const model::system& system = schema.systems[waiter];
    const model::condition* const condition =
        system.conditions.empty() ? nullptr : find_cause(system, reason).second;
    return fmt::format("{} {} '{}', which '{}' {}{}",
                       condition != nullptr ? "its condition '" + condition->name + "'" : "it",
                       verb_for(condition != nullptr ? condition->parameters : system.parameters, reason),
                       name_of(schema, reason.data), awaited,
                       reason.rule == edge_rule::reads_sent ? "sends" : "writes",
                       reason.through_view ? ", and a view joins them" : "");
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
    return find_cause(system, reason).first->where;
}

}  // namespace recs::gen::schedule
