#include <algorithm>

#include "runtime/random/description.h"

namespace reference {
namespace {

// Whether the parameter reads, tests for or rejects the component: rules 5 and 6 treat them alike.
bool depends_on(const parameter& one, id c) {
    if (std::count(one.any_of.begin(), one.any_of.end(), c) != 0 || one.without == c) {
        return true;
    }
    constexpr takes reading[] = {takes::read,    takes::optional_read, takes::read_view, takes::if_view,
                                 takes::with,    takes::added,         takes::changed,   takes::reject,
                                 takes::without, takes::removed};
    return (one.target == c || one.maybe == c) &&
           std::count(std::begin(reading), std::end(reading), one.what) != 0;
}

bool writes(const parameter& one, id c) {
    return (one.target == c || one.maybe == c) &&
           (one.what == takes::write || one.what == takes::optional_write || one.what == takes::write_view);
}

// Rules 3 and 4.
bool are_apart(const description& schema, const system& a, const system& b) {
    bool apart = false;
    for (id c = 0; c < schema.components.size(); ++c) {
        for (id other = 0; is_required(a, c) && other < schema.components.size(); ++other) {
            apart |= is_required(b, other) && schema.on_different_branches(c, other);
        }
        apart |= ((is_rejected(a, c) && is_required(b, c)) || (is_rejected(b, c) && is_required(a, c))) &&
                 std::none_of(a.parameters.begin(), a.parameters.end(),
                              [&](const parameter& one) { return writes(one, c); });
    }
    return apart;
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
    bool by_data = false;
    for (const parameter& first : a.parameters) {
        if (first.what == takes::send && receives(b, first.target)) {
            return true;
        }
        for (const parameter& second : b.parameters) {
            for (const id c : {first.target, first.maybe.value_or(first.target)}) {
                if (writes(first, c) && depends_on(second, c)) {
                    if (is_view(first.what) || is_view(second.what)) {
                        return true;
                    }
                    by_data = true;
                }
            }
        }
        by_data |= (first.what == takes::write_resource || first.what == takes::reduce) &&
                   (uses(b, takes::read_resource, first.target) || uses(b, takes::if_resource, first.target));
    }
    return by_data && !are_apart(schema, a, b);
}

}  // namespace

std::vector<id> naive_order(const description& schema) {
    std::vector<std::vector<id>> awaited(schema.systems.size());
    for (id s = 0; s < awaited.size(); ++s) {
        for (id other = 0; other < awaited.size(); ++other) {
            if (other != s && waits(schema, s, other)) {
                awaited[s].push_back(other);
            }
        }
    }
    std::vector<id> order;
    while (order.size() < schema.systems.size()) {
        const std::vector<id> earlier_stages = order;
        const auto is_done = [&](id s) {
            return std::count(earlier_stages.begin(), earlier_stages.end(), s) != 0;
        };
        for (id s = 0; s < schema.systems.size(); ++s) {
            if (!is_done(s) && std::all_of(awaited[s].begin(), awaited[s].end(), is_done)) {
                order.push_back(s);
            }
        }
        if (order.size() == earlier_stages.size()) {
            return {};
        }
    }
    return order;
}

}  // namespace reference
