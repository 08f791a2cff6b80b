// Compares two scenes in all that a checksum covers. Digests decide, so only values that differ become trees.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/persist/compare_values.h"
#include "recs/detail/persist/values/saved_state.h"
#include "recs/detail/persist/values/tree_differences.h"

namespace recs::detail {

using digest_function = std::uint64_t (*)(const void* value);

// Null for a type that is `saved = false`.
template <class Schema, class Types>
std::vector<digest_function> digest_functions(Types types) {
    std::vector<digest_function> functions;
    for_each_type(types, [&]<class T>(std::type_identity<T>) {
        functions.push_back(nullptr);
        if constexpr (stored_as<Schema, T>::saved) {
            functions.back() = [](const void* value) { return digest_of(*static_cast<const T*>(value)); };
        }
    });
    return functions;
}

// `Difference` is recs::difference.
template <class Difference>
class scene_differences {
public:
    template <class Schema>
    static std::vector<Difference> between(scene_core<Schema> left, scene_core<Schema> right) {
        scene_differences finder{saved_state{left}, saved_state{right}};
        finder.compare_resources(digest_functions<Schema>(typename schema<Schema>::resources{}));
        finder.compare_entities(digest_functions<Schema>(typename schema<Schema>::components{}));
        return std::move(finder.found_);
    }

private:
    scene_differences(saved_state left, saved_state right)
        : left_{std::move(left)}, right_{std::move(right)} {}

    static value_node node_of_handle(entity e) {
        return e == null ? value_node{}
                         : value_node{node_kind::handle, "entity(" + std::to_string(e.index()) + ", " +
                                                             std::to_string(e.generation()) + ')'};
    }

    void compare_resources(const std::vector<digest_function>& digests) {
        for (std::size_t r = 0; r != digests.size(); ++r) {
            if (digests[r] != nullptr) {
                compare_values(null, left_.resources[r], digests[r], left_.resource_values[r],
                               right_.resource_values[r]);
            }
        }
    }

    void compare_entities(const std::vector<digest_function>& digests) {
        std::vector<entity> all;
        std::set_union(left_.entities.begin(), left_.entities.end(), right_.entities.begin(),
                       right_.entities.end(), std::back_inserter(all));
        const std::vector<component_id> links = left_.saved_links();
        std::vector<entity> moved;
        for (const entity e : all) {
            const bool in_left = std::binary_search(left_.entities.begin(), left_.entities.end(), e);
            if (!in_left || !std::binary_search(right_.entities.begin(), right_.entities.end(), e)) {
                found_.push_back(
                    {e, "(entity)", in_left ? "alive" : absent_text, in_left ? absent_text : "alive"});
                continue;
            }
            for (component_id c = 0; c != digests.size(); ++c) {
                compare_values(e, left_.components[c], digests[c], left_.value_of(c, left_.slot_of(e)),
                               right_.value_of(c, right_.slot_of(e)));
            }
            for (const component_id link : links) {
                compare_holders(e, link);
            }
            if (left_.slot_of(e) != right_.slot_of(e)) {
                moved.push_back(e);
            }
        }
        // Last, because one other difference can move any number of entities.
        for (const entity e : moved) {
            found_.push_back(
                {e, "(slot)", std::to_string(left_.slot_of(e)), std::to_string(right_.slot_of(e))});
        }
    }

    void compare_values(entity e, const stored_type& type, digest_function digest, const void* left,
                        const void* right) {
        if (left == right || (left != nullptr && right != nullptr && digest(left) == digest(right))) {
            return;
        }
        tree_builder builder{node_of_handle};
        const value_node a = left != nullptr ? type.tree_of(builder, left) : value_node{};
        const value_node b = right != nullptr ? type.tree_of(builder, right) : value_node{};
        const std::size_t before = found_.size();
        const tree_differences parts{[&](const std::string& path, std::string in_left, std::string in_right) {
            found_.push_back({e, path, std::move(in_left), std::move(in_right)});
        }};
        parts.compare(type.name, left != nullptr ? &a : nullptr, right != nullptr ? &b : nullptr);
        // The difference lies deeper than a tree goes, or in the order of a set's equal elements.
        if (found_.size() == before) {
            found_.push_back({e, type.name, json_text(a), json_text(b)});
        }
    }

    // Holders that only one side has are reported by their own components.
    void compare_holders(entity target, component_id link) {
        const std::vector<entity> left = left_.holders_of(link, target);
        const std::vector<entity> right = right_.holders_of(link, target);
        if (left == right || sorted(left) != sorted(right)) {
            return;
        }
        const auto [a, b] = std::mismatch(left.begin(), left.end(), right.begin());
        found_.push_back({target,
                          std::string{"linked<"} + left_.components[link].name + ">[" +
                              std::to_string(a - left.begin()) + ']',
                          node_of_handle(*a).text, node_of_handle(*b).text});
    }

    static std::vector<entity> sorted(std::vector<entity> handles) {
        std::sort(handles.begin(), handles.end());
        return handles;
    }

    saved_state left_, right_;
    std::vector<Difference> found_;
};

}  // namespace recs::detail
