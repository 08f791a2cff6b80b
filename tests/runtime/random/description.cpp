#include "runtime/random/description.h"

#include <algorithm>

#include "runtime/random/dice.h"

namespace reference {
namespace {

constexpr std::size_t component_count = 9;
constexpr std::size_t system_count = 16;

bool reads(const system& user, id c, bool views_only) {
    return uses(user, takes::read_view, c) || (!views_only && uses(user, takes::read, c));
}

bool writes(const system& user, id c, bool views_only) {
    return uses(user, takes::write_view, c) || (!views_only && uses(user, takes::write, c));
}

bool rejects(const system& user, id c, bool views_only) {
    return std::any_of(user.parameters.begin(), user.parameters.end(),
                       [&](const parameter& one) { return one.without == c; }) ||
           (!views_only && uses(user, takes::reject, c));
}

bool waits(const description& schema, id waiter, id awaited) {
    const system& a = schema.systems[awaited];
    const system& b = schema.systems[waiter];
    if (a.group != b.group) {
        return a.group < b.group;
    }
    if (b.after == awaited || a.after == waiter) {
        return b.after == awaited;
    }
    bool apart = false;
    bool by_data = false;
    for (id c = 0; c < component_count; ++c) {
        for (id other = 0; other < component_count; ++other) {
            apart |= is_required(a, c) && is_required(b, other) && schema.on_different_branches(c, other);
        }
        apart |= ((uses(a, takes::reject, c) && is_required(b, c)) ||
                  (uses(b, takes::reject, c) && is_required(a, c))) &&
                 !writes(a, c, false);
        const auto depends = [&](bool views_only) {
            return reads(b, c, views_only) || rejects(b, c, views_only);
        };
        if ((depends(true) && writes(a, c, false)) || (depends(false) && writes(a, c, true))) {
            return true;
        }
        by_data |= depends(false) && writes(a, c, false);
    }
    for (id r = 0; r < resource_count; ++r) {
        by_data |= uses(b, takes::read_resource, r) && uses(a, takes::write_resource, r);
    }
    return by_data && !apart;
}

std::vector<component> random_components(dice& roll) {
    std::vector<component> made(component_count);
    for (id c = 0; c < component_count; ++c) {
        // A parent is the previous component or one of its ancestors, whose braces are still open.
        std::optional<id> parent = c >= 4 && !roll.one_in(5) ? std::optional{c - 1} : std::nullopt;
        while (parent && made[*parent].parent && roll.one_in(2)) {
            parent = made[*parent].parent;
        }
        made[c] = {parent, roll.one_in(5), roll.one_in(9), roll.one_in(9), roll.below(2) * 77, c % 2 == 1};
    }
    return made;
}

system random_system(dice& roll, std::size_t earlier_systems) {
    system made;
    made.group = roll.one_in(3) ? 1 : 0;
    made.pure = !roll.one_in(10);
    made.once = roll.one_in(30);
    if (earlier_systems != 0 && roll.one_in(5)) {
        made.after = roll.below(earlier_systems);
    }
    const auto maybe = [&](std::size_t odds, takes what, std::size_t targets) {
        const id target = roll.below(targets);
        const bool added = roll.one_in(odds) && !uses(made, what, target);
        if (added) {
            made.parameters.push_back({what, target});
        }
        return added;
    };
    if (!made.once) {
        constexpr returns results[] = {returns::nothing, returns::nothing,   returns::nothing,
                                       returns::set,     returns::choose,    returns::choose,
                                       returns::reset,   returns::keep_going};
        made.result = results[roll.below(std::size(results))];
        maybe(1, takes::write, component_count);
        maybe(4, takes::write, component_count);
        maybe(2, takes::read, component_count);
        maybe(4, takes::read, component_count);
        maybe(3, takes::reject, component_count);
        maybe(2, takes::index, 1);
        maybe(12, takes::cursor, 1);
        maybe(12, takes::count, 1);
    }
    maybe(5, takes::read_resource, resource_count);
    maybe(made.once ? 1 : 12, takes::write_resource, resource_count);
    if (maybe(6, roll.one_in(3) ? takes::write_view : takes::read_view, component_count) && roll.one_in(2)) {
        made.parameters.back().without = roll.below(component_count);
    }
    maybe(6, takes::commands, component_count);
    return made;
}

bool is_valid(const description& schema, const system& tried) {
    bool filters = tried.once;
    for (id c = 0; c < component_count; ++c) {
        filters |= is_required(tried, c) || uses(tried, takes::reject, c);
        for (id other = 0; is_required(tried, c) && other < component_count; ++other) {
            if ((is_required(tried, other) && schema.on_different_branches(c, other)) ||
                (uses(tried, takes::reject, other) && schema.contains(other, c))) {
                return false;
            }
        }
    }
    const auto never_matches = [&](const parameter& view) {
        return view.without && schema.contains(*view.without, view.target);
    };
    return filters && std::none_of(tried.parameters.begin(), tried.parameters.end(), never_matches) &&
           (!tried.after || schema.systems[*tried.after].group <= tried.group);
}

}  // namespace

std::vector<id> naive_order(const description& schema) {
    std::vector<id> order;
    while (order.size() < schema.systems.size()) {
        const std::vector<id> earlier_stages = order;
        const auto is_done = [&](id s) {
            return std::count(earlier_stages.begin(), earlier_stages.end(), s) != 0;
        };
        for (id s = 0; s < schema.systems.size(); ++s) {
            bool ready = !is_done(s);
            for (id other = 0; ready && other < schema.systems.size(); ++other) {
                ready = other == s || is_done(other) || !waits(schema, s, other);
            }
            if (ready) {
                order.push_back(s);
            }
        }
        if (order.size() == earlier_stages.size()) {
            return {};
        }
    }
    return order;
}

description random_description(std::uint32_t seed, bool packed) {
    // One chunk, and several: only the latter have cached matches and are divided among threads.
    constexpr std::uint32_t capacities[] = {203, 8'300, 4'161, 12'345};
    dice roll{seed};
    description made{capacities[seed % std::size(capacities)], random_components(roll), {}, packed};
    for (component& one : made.components) {
        one.fresh = one.fresh || packed;
    }
    while (made.systems.size() < system_count) {
        made.systems.push_back(random_system(roll, made.systems.size()));
        if (!is_valid(made, made.systems.back()) || naive_order(made).empty()) {
            made.systems.pop_back();
        }
    }
    return made;
}

}  // namespace reference
