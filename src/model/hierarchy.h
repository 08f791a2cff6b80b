// Questions about nested components. A present component implies its ancestors, and excludes the other
// branches of its hierarchy.
#pragma once

#include <cstddef>

#include "model/schema.h"

namespace recs::gen::model {

inline std::size_t root_of(const schema& owner, std::size_t component) {
    while (const auto parent = owner.components[component].parent) {
        component = *parent;
    }
    return component;
}

inline bool is_same_or_ancestor(const schema& owner, std::size_t ancestor, std::size_t component) {
    return ancestor <= component && component < owner.components[ancestor].subtree_end;
}

// In one hierarchy, and neither contains the other: no entity can hold both.
inline bool on_different_branches(const schema& owner, std::size_t a, std::size_t b) {
    return !is_same_or_ancestor(owner, a, b) && !is_same_or_ancestor(owner, b, a) &&
           root_of(owner, a) == root_of(owner, b);
}

}  // namespace recs::gen::model
