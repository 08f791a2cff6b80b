#pragma once

#include <cstddef>
#include <span>

#include "recs/detail/base/arena.h"
#include "recs/detail/base/bits.h"
#include "recs/entity.h"

namespace recs::detail {

// A position that is its own ancestor, or nowhere. Each has the position of its parent, or no_index.
inline std::size_t find_cycle(std::span<const index> parents) {
    arena memory;
    arena_list<index> reached_from;
    for (std::size_t i = 0; i != parents.size(); ++i) {
        reached_from.add(memory, no_index);
    }
    for (index start = 0; start != parents.size(); ++start) {
        index at = start;
        for (; at != no_index && reached_from[at] == no_index; at = parents[at]) {
            reached_from[at] = start;
        }
        if (at != no_index && reached_from[at] == start) {
            return at;
        }
    }
    return nowhere;
}

}  // namespace recs::detail
