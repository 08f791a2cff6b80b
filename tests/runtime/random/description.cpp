#include "runtime/random/description.h"

#include <algorithm>
#include <utility>

#include "runtime/random/dice.h"

namespace reference {
namespace {

constexpr std::size_t component_count = 9;
constexpr std::size_t system_count = 14;
// Often watched and often given a provisional handle, which would seldom coincide by chance.
constexpr id favourite = 0;

std::vector<component> random_components(dice& roll) {
    std::vector<component> made(component_count);
    for (id c = 0; c < component_count; ++c) {
        // A parent is the previous component or one of its ancestors, whose braces are still open.
        std::optional<id> parent = c >= 4 && !roll.one_in(5) ? std::optional{c - 1} : std::nullopt;
        while (parent && made[*parent].parent && roll.one_in(2)) {
            parent = made[*parent].parent;
        }
        made[c] = {parent, roll.one_in(5), roll.one_in(9), roll.one_in(9), roll.below(2) * 77, c % 2 == 1};
        // Only a fresh one, since nothing is promised about a provisional handle in an absent component.
        made[c].linked = made[c].fresh && !made[c].tag && !roll.one_in(3);
    }
    made[favourite] = {.parent = {}, .fresh = true, .linked = true};
    made[announced_component].hooked = roll.one_in(2);
    return made;
}

// Each call adds a parameter, one time in `odds`.
class parameter_picker {
public:
    parameter_picker(dice& roll, system& made) : roll_{roll}, made_{made} {}

    bool maybe(std::size_t odds, takes what, std::size_t targets = component_count) {
        const id target = roll_.below(targets);
        const bool added = roll_.one_in(odds) && !uses(made_, what, target);
        if (added) {
            made_.parameters.push_back({what, target});
        }
        return added;
    }

    void maybe_any_of(std::size_t odds) {
        if (maybe(odds, takes::any_of, 1)) {
            made_.parameters.back().any_of = two_components();
        }
    }

    void maybe_view(std::size_t odds, takes what) {
        if (!maybe(odds, what)) {
            return;
        }
        parameter& view = made_.parameters.back();
        if (roll_.one_in(2)) {
            view.without = roll_.below(component_count);
        }
        if (const id other = other_than(view.target); roll_.one_in(2) && other != view.without) {
            view.maybe = other;
        }
        if (roll_.one_in(3)) {
            view.any_of = two_components();
        }
    }

private:
    id other_than(id c) { return (c + 1 + roll_.below(component_count - 1)) % component_count; }

    std::vector<id> two_components() {
        const id first = roll_.below(component_count);
        return {first, other_than(first)};
    }

    dice& roll_;
    system& made_;
};

void pick_filters(parameter_picker& pick) {
    pick.maybe(5, takes::reject);
    pick.maybe(8, takes::without);
    pick.maybe(10, takes::with);
    pick.maybe_any_of(6);
    pick.maybe(10, takes::added);
    pick.maybe(6, takes::changed, favourite + 1);
    pick.maybe(7, takes::changed);
    pick.maybe(8, takes::removed);
    pick.maybe(5, takes::inbox, event_count);
}

// What gives the body a handle comes before what can store one.
system random_system(dice& roll, std::size_t earlier_systems) {
    system made;
    made.group = roll.one_in(3) ? 1 : 0;
    made.pure = !roll.one_in(10);
    made.once = roll.one_in(10);
    if (earlier_systems != 0 && roll.one_in(5)) {
        made.after = roll.below(earlier_systems);
    }
    parameter_picker pick{roll, made};
    if (!made.once) {
        constexpr returns results[] = {returns::nothing, returns::nothing,   returns::nothing,
                                       returns::set,     returns::choose,    returns::choose,
                                       returns::reset,   returns::keep_going};
        made.result = results[roll.below(std::size(results))];
        pick.maybe(1, takes::write);
        pick.maybe(2, takes::self, 1);
        pick.maybe(3, takes::read);
        pick.maybe(8, takes::read);
        pick.maybe(5, takes::optional_read);
        pick_filters(pick);
        pick.maybe(2, takes::index, 1);
        pick.maybe(12, takes::cursor, 1);
        pick.maybe(12, takes::count, 1);
    }
    pick.maybe(made.once ? 1 : 12, takes::events, event_count);
    pick.maybe(6, takes::read_resource, resource_count);
    pick.maybe_view(8, takes::read_view);
    const bool queues = pick.maybe(made.once ? 2 : 3, takes::commands);
    if (!made.once) {
        pick.maybe(queues ? 2 : 20, takes::optional_write, favourite + 1);
        pick.maybe(6, takes::write);
        pick.maybe(5, takes::optional_write);
        pick.maybe(5, takes::reduce, resource_count);
    }
    pick.maybe(made.once ? 1 : 10, takes::write_resource, resource_count);
    pick.maybe_view(10, takes::write_view);
    pick.maybe(3, takes::send, event_count);
    pick.maybe(7, takes::if_resource, resource_count);
    pick.maybe_view(9, takes::if_view);
    return made;
}

bool takes_something_twice(const system& tried) {
    constexpr std::pair<takes, takes> alike[] = {{takes::read, takes::optional_read},
                                                 {takes::write, takes::optional_write},
                                                 {takes::reject, takes::without},
                                                 {takes::added, takes::changed},
                                                 {takes::write_resource, takes::reduce}};
    bool twice = false;
    for (const parameter& one : tried.parameters) {
        for (const auto& [first, second] : alike) {
            twice |= one.what == first && uses(tried, second, one.target);
        }
    }
    return twice;
}

// The generator refuses a filter that no entity can meet.
bool can_match(const description& schema, const std::vector<id>& required, const std::vector<id>& rejected,
               const std::vector<id>& any_of) {
    const auto is_possible = [&](id c) {
        return std::none_of(required.begin(), required.end(),
                            [&](id other) { return schema.on_different_branches(c, other); }) &&
               std::none_of(rejected.begin(), rejected.end(),
                            [&](id other) { return schema.contains(other, c); });
    };
    return std::all_of(required.begin(), required.end(), is_possible) &&
           (any_of.empty() || std::any_of(any_of.begin(), any_of.end(), is_possible));
}

bool is_valid(const description& schema, const system& tried) {
    std::vector<id> required;
    std::vector<id> rejected;
    for (id c = 0; c < component_count; ++c) {
        is_required(tried, c) ? required.push_back(c) : void();
        is_rejected(tried, c) ? rejected.push_back(c) : void();
    }
    std::vector<id> any_of;
    bool visits_only_the_living = !required.empty();
    for (const parameter& one : tried.parameters) {
        const std::vector<id> without(one.without ? 1 : 0, one.without.value_or(0));
        if (is_view(one.what) && !can_match(schema, {one.target}, without, one.any_of)) {
            return false;
        }
        any_of = one.what == takes::any_of ? one.any_of : any_of;
        visits_only_the_living |=
            one.what == takes::any_of || one.what == takes::inbox || one.what == takes::removed;
    }
    const bool filters = visits_only_the_living || (!rejected.empty() && !uses(tried, takes::self, 0));
    return (tried.once || filters) && can_match(schema, required, rejected, any_of) &&
           !takes_something_twice(tried) &&
           (!tried.after || schema.systems[*tried.after].group <= tried.group);
}

}  // namespace

description random_description(std::uint32_t seed, bool packed) {
    // One chunk, and several: only the latter have cached matches and are divided among threads.
    constexpr std::uint32_t capacities[] = {203, 8'300, 4'161, 12'345};
    dice roll{seed};
    description made{capacities[seed % std::size(capacities)], random_components(roll), {}, packed};
    made.keep = {1 + roll.below(2), 1 + roll.below(3)};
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
