// A value without its type, in the shape that JSON gives it. Scene files and recs::differences work on these.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace recs::detail {

// How many lists and objects may lie in one another. It bounds every recursion over a tree.
inline constexpr std::size_t deepest_tree = 1024;

// Only a difference has a `handle`. In a file it is a string or null.
enum class node_kind { null, boolean, number, handle, string, list, object };

// Whether the items of a list or an object are found by their keys, and not by their places.
enum class node_keys { none, set, map };

struct value_node {
    node_kind kind = node_kind::null;
    node_keys keys = node_keys::none;
    std::string key;   // In the object that holds it.
    std::string text;  // Of what is not null, a list or an object.
    std::vector<value_node> items;

    value_node() = default;
    explicit value_node(node_kind its_kind, std::string its_text = {})
        : kind{its_kind}, text{std::move(its_text)} {}

    [[nodiscard]] bool has_items() const { return kind >= node_kind::list; }

    void add(std::string its_key, value_node&& item) {
        items.emplace_back(std::move(item)).key = std::move(its_key);
    }
};

inline bool are_equal(const value_node& a, const value_node& b) {
    return a.kind == b.kind && a.key == b.key && a.text == b.text &&
           std::equal(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(), are_equal);
}

// Any total order would make a file repeatable. This one also puts 9 before 10.
inline bool comes_before(const value_node& a, const value_node& b) {
    if (a.key != b.key || a.kind != b.kind) {
        return a.key != b.key ? a.key < b.key : a.kind < b.kind;
    }
    if (a.has_items()) {
        // Not lexicographical_compare, which compares equal items twice at every level.
        for (std::size_t i = 0; i != a.items.size() && i != b.items.size(); ++i) {
            if (!are_equal(a.items[i], b.items[i])) {
                return comes_before(a.items[i], b.items[i]);
            }
        }
        return a.items.size() < b.items.size();
    }
    if (a.kind != node_kind::number) {
        return a.text < b.text;
    }
    const bool negative = a.text[0] == '-';
    if (negative != (b.text[0] == '-')) {
        return negative;
    }
    const std::string& low = negative ? b.text : a.text;
    const std::string& high = negative ? a.text : b.text;
    return low.size() != high.size() ? low.size() < high.size() : low < high;
}

}  // namespace recs::detail
