#include "check/orders.h"

#include <fmt/core.h>

#include <algorithm>

namespace recs::gen::check {
namespace {

bool read_order(const context& ctx, declaration_id id, attribute_kind kind,
                const unchecked::argument& argument, std::vector<model::order>& orders) {
    std::vector<declaration_id> systems;
    for (const declaration_id overload : argument.value.functions) {
        if (!ctx.states[overload].valid) {
            return false;
        }
        if (ctx.states[overload].role == role::system) {
            systems.push_back(overload);
        }
    }
    const std::string start = fmt::format("'recs::{}' on '{}' names '{}'", name_of(kind),
                                          ctx.declaration(id).name, argument.expanded);
    // One overload may name the other.
    if (systems.size() > 1) {
        std::erase(systems, id);
    }
    if (systems.empty()) {
        ctx.problems.error("unknown-system", argument.where, start + ", which is not a system",
                           {fix("name a function marked [[recs::system]]")});
    } else if (systems.size() > 1) {
        ctx.problems.error(
            "ambiguous-system", argument.where, start + ", and several systems have that name",
            {{ctx.declaration(systems[0]).where, "one is here"},
             {ctx.declaration(systems[1]).where, "another is here: rename one, or qualify the name"}});
    } else if (systems[0] == id) {
        ctx.problems.error("order-on-itself", argument.where, start + ", which is the system itself",
                           {fix("name another system")});
    } else if (ctx.states[systems[0]].schema != ctx.states[id].schema) {
        ctx.problems.error("foreign-system", argument.where, start + ", which belongs to another schema",
                           {fix("each scene ticks on its own, so order the calls of run() instead")});
    } else {
        const auto direction =
            kind == attribute_kind::after ? model::order_kind::after : model::order_kind::before;
        // A definition may repeat the attributes of its declaration.
        if (std::none_of(orders.begin(), orders.end(), [&](const model::order& o) {
                return o.kind == direction && o.system == systems[0];
            })) {
            orders.push_back({direction, systems[0], argument.where});
        }
        return true;
    }
    return false;
}

}  // namespace

bool read_orders(const context& ctx, declaration_id system, std::vector<model::order>& orders) {
    bool good = true;
    for (const unchecked::attribute& attribute : ctx.declaration(system).attributes) {
        if (attribute.kind != attribute_kind::after && attribute.kind != attribute_kind::before) {
            continue;
        }
        for (const unchecked::argument& argument : attribute.arguments) {
            good = read_order(ctx, system, attribute.kind, argument, orders) && good;
        }
    }
    return good;
}

void resolve_orders(const context& ctx, std::vector<model::order>& orders) {
    std::erase_if(orders, [&](const model::order& order) { return !ctx.states[order.system].index; });
    for (model::order& order : orders) {
        order.system = *ctx.states[order.system].index;
    }
}

}  // namespace recs::gen::check
