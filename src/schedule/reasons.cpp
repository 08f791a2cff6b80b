#include "schedule/reasons.h"

#include <algorithm>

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

const char* verb_for(const model::system& waiter, const edge& reason) {
    if (reason.rule == edge_rule::rejects_written) {
        return "rejects";
    }
    return reads(waiter, reason.data) ? "reads" : "requires";
}

}  // namespace

std::string reason_for(const model::schema& schema, std::size_t waiter, const edge& reason) {
    const std::string& awaited = schema.systems[reason.awaited].name;
    if (reason.rule == edge_rule::explicit_order) {
        return find_order(schema.systems[waiter], model::order_kind::after, reason.awaited) != nullptr
                   ? fmt::format("it is marked after({})", awaited)
                   : fmt::format("'{}' is marked before({})", awaited, schema.systems[waiter].name);
    }
    return fmt::format("it {} '{}', which '{}' writes{}", verb_for(schema.systems[waiter], reason),
                       name_of(schema, reason.data), awaited,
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
    return std::find_if(system.parameters.begin(), system.parameters.end(),
                        [&](const model::parameter& parameter) { return is_behind(parameter, reason); })
        ->where;
}

}  // namespace recs::gen::schedule
