// Finds the innermost parts in which two trees of one type differ.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/values/value_text.h"

namespace recs::detail {

RECS_PER_LIBRARY inline constexpr const char* absent_text = "absent";

class tree_differences {
public:
    using listener = std::function<void(const std::string& path, std::string left, std::string right)>;

    explicit tree_differences(listener report) : report_{std::move(report)} {}

    // Null stands for a part that one side lacks.
    void compare(const std::string& path, const value_node* left, const value_node* right) const {
        if (left != nullptr && right != nullptr && are_equal(*left, *right)) {
            return;
        }
        if (left == nullptr || right == nullptr || !are_alike(*left, *right)) {
            report_(path, left != nullptr ? json_text(*left) : absent_text,
                    right != nullptr ? json_text(*right) : absent_text);
        } else if (left->keys != node_keys::none) {
            compare_by_key(path, *left, *right);
        } else {
            for (std::size_t i = 0; i < left->items.size() || i < right->items.size(); ++i) {
                compare(path + (left->kind == node_kind::object ? '.' + left->items[i].key
                                                                : '[' + std::to_string(i) + ']'),
                        i < left->items.size() ? &left->items[i] : nullptr,
                        i < right->items.size() ? &right->items[i] : nullptr);
            }
        }
    }

private:
    // Whether their items can be paired. A variant's cannot once it holds another alternative.
    static bool are_alike(const value_node& a, const value_node& b) {
        const auto same_key = [](const value_node& x, const value_node& y) { return x.key == y.key; };
        return a.has_items() && a.kind == b.kind && a.keys == b.keys &&
               (a.kind == node_kind::list || a.keys != node_keys::none ||
                std::equal(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(), same_key));
    }

    void compare_by_key(const std::string& path, const value_node& left, const value_node& right) const {
        std::map<std::string, std::array<std::vector<const value_node*>, 2>> by_key;
        for (const std::size_t side : {0U, 1U}) {
            for (const value_node& item : (side == 0 ? left : right).items) {
                if (left.kind == node_kind::object) {
                    by_key[quoted_text(item.key)][side].push_back(&item);
                } else if (left.keys == node_keys::map && item.items.size() == 2) {
                    by_key[json_text(item.items[0])][side].push_back(&item.items[1]);
                } else {
                    by_key[json_text(item)][side].push_back(&item);
                }
            }
        }
        for (const auto& [key, sides] : by_key) {
            for (std::size_t i = 0; i < sides[0].size() || i < sides[1].size(); ++i) {
                compare(path + '[' + key + ']', i < sides[0].size() ? sides[0][i] : nullptr,
                        i < sides[1].size() ? sides[1][i] : nullptr);
            }
        }
    }

    listener report_;
};

}  // namespace recs::detail
