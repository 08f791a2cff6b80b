// A schema as plain data: written out as a header for recs-gen, and interpreted beside the result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace reference {

using id = std::size_t;

inline constexpr std::size_t resource_count = 2;
inline constexpr std::size_t group_count = 2;

struct component {
    std::optional<id> parent;  // Components are in the order of their opening braces.
    bool tag = false;
    bool transient = false;
    bool hooked = false;
    std::uint32_t default_value = 0;
    bool fresh = false;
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
};

struct parameter {
    takes what = takes::index;
    id target = 0;
    std::optional<id> without = {};  // In a view.
};

enum class returns { nothing, set, choose, reset, keep_going };

struct system {
    std::vector<parameter> parameters;  // A returned component comes first.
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
    return uses(user, takes::read, c) || (uses(user, takes::write, c) && !is_output);
}

// Gives the same schema for the same seed on every platform.
description random_description(std::uint32_t seed, bool packed);

// The systems in the order of a tick, by the six rules applied to every pair. Empty after a cycle.
std::vector<id> naive_order(const description& schema);

}  // namespace reference
