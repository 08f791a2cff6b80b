// A schema as plain data: written out as a header for recs-gen, and interpreted beside the result.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace reference {

using id = std::size_t;

inline constexpr std::size_t resource_count = 2;
inline constexpr std::size_t group_count = 2;
inline constexpr std::size_t event_count = 2;
// Its hooks send the first event. No other's do, because their order would not be promised.
inline constexpr id announced_component = 1;
// The systems that are also run alone. Each one is compiled again for that.
inline constexpr std::size_t lone_system_count = 2;

struct component {
    std::optional<id> parent;  // Components are in the order of their opening braces.
    bool tag = false;
    bool transient = false;
    bool hooked = false;
    std::uint32_t default_value = 0;
    bool fresh = false;
    bool linked = false;  // Holds a handle.
};

enum class takes {
    read,
    write,
    reject,
    read_resource,
    write_resource,
    read_view,
    write_view,
    commands,
    index,
    cursor,
    count,
    self,
    optional_read,
    optional_write,
    with,
    without,
    any_of,
    added,
    changed,
    removed,
    send,
    inbox,
    events,
    reduce,
    // These two are the parameters of conditions.
    if_resource,
    if_view,
};

struct parameter {
    takes what = takes::index;
    id target = 0;
    std::vector<id> any_of = {};  // The parameter's own list, or a view's.
    // In a view. A `maybe` is const if the target is.
    std::optional<id> without = {};
    std::optional<id> maybe = {};
};

enum class returns { nothing, set, choose, reset, keep_going };

struct system {
    std::vector<parameter> parameters;  // A returned component comes first, and the body uses it last.
    returns result = returns::nothing;
    std::size_t group = 0;
    std::optional<id> after;  // An earlier declaration.
    bool once = false;
    bool pure = true;
};

struct description {
    std::uint32_t capacity = 0;
    std::vector<component> components;
    std::vector<system> systems;
    bool packed = false;
    std::array<std::uint32_t, event_count> keep{};

    [[nodiscard]] bool contains(id ancestor, id c) const {
        return c == ancestor || (components[c].parent && contains(ancestor, *components[c].parent));
    }

    [[nodiscard]] id root(id c) const { return components[c].parent ? root(*components[c].parent) : c; }

    [[nodiscard]] bool on_different_branches(id a, id b) const {
        return root(a) == root(b) && !contains(a, b) && !contains(b, a);
    }
};

inline bool uses(const system& user, takes what, id target) {
    for (const parameter& one : user.parameters) {
        if (one.what == what && one.target == target) {
            return true;
        }
    }
    return false;
}

inline bool is_required(const system& user, id c) {
    const bool is_output =
        (user.result == returns::set || user.result == returns::choose) && user.parameters[0].target == c;
    return uses(user, takes::read, c) || (uses(user, takes::write, c) && !is_output) ||
           uses(user, takes::with, c) || uses(user, takes::added, c) || uses(user, takes::changed, c);
}

inline bool is_rejected(const system& user, id c) {
    return uses(user, takes::reject, c) || uses(user, takes::without, c) || uses(user, takes::removed, c);
}

inline bool receives(const system& user, id event) {
    return uses(user, takes::inbox, event) || uses(user, takes::events, event);
}

inline bool is_view(takes what) {
    return what == takes::read_view || what == takes::write_view || what == takes::if_view;
}

// Gives the same schema for the same seed on every platform.
description random_description(std::uint32_t seed, bool packed);

// The systems in the order of a tick, by the seven rules applied to every pair. Empty after a cycle.
std::vector<id> naive_order(const description& schema);

}  // namespace reference
