// Sets and resets for up to 64 slots at once, with their cascades through a hierarchy. They fire no
// hooks, and skip the slots that are already as wanted.
//
// `counts` is the scene's own, or a thread's to be added to it after the join.
#pragma once

#include <cstddef>

#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

RECS_INLINE void add_where_absent(scene_tables tables, flip_count* counts, component_id c, std::size_t w,
                                  word bits) {
    bits &= ~presence_words(tables, c)[w];
    if (bits != 0) {
        gained(tables, counts, c, slots_in(w, bits));
    }
}

template <unsigned Listeners = all_listeners>
RECS_INLINE void remove_where_present(scene_tables tables, flip_count* counts, component_id c, std::size_t w,
                                      word bits) {
    bits &= presence_words(tables, c)[w];
    if (bits != 0) {
        lost<Listeners>(tables, counts, c, slots_in(w, bits));
    }
}

// Removes the components in [first, last).
template <unsigned Listeners = all_listeners>
RECS_NOINLINE void remove_range(scene_tables tables, flip_count* counts, component_id first,
                                component_id last, std::size_t w, word bits) {
    for_each_type_in_chunk(tables, w / word_bits, first, last, [&](component_id c) RECS_INLINE_LAMBDA {
        remove_where_present<Listeners>(tables, counts, c, w, bits);
    });
}

// Each component that is added displaces its siblings. The value of `c` is in place, and a fresh ancestor
// that is added gets C{}.
RECS_NOINLINE inline void add_with_ancestors(scene_tables tables, flip_count* counts, component_id c,
                                             std::size_t w, word bits) {
    bits &= ~presence_words(tables, c)[w];
    if (bits == 0) {
        return;
    }
    if (const component_id parent = tables.row(c).parent; parent != no_parent) {
        const word lacking = bits & ~presence(tables, parent).words[w];
        if (tables.is_managed(parent)) {
            // One by one, since any constructor may throw.
            for_each_bit(lacking, w, [&](std::size_t slot) {
                column{tables, parent}.put_default(slot);
                const pending_value made{tables, parent, slot};
                add_with_ancestors(tables, counts, parent, w, bit_of(slot));
            });
        } else if (tables.row(parent).is_fresh()) {
            for_each_bit(lacking, w, [&](std::size_t slot) { column{tables, parent}.put_default(slot); });
        }
        add_with_ancestors(tables, counts, parent, w, bits);
        remove_range(tables, counts, parent + 1, tables.row(parent).subtree_end, w, bits);
    }
    gained(tables, counts, c, slots_in(w, bits));
}

RECS_INLINE void set_word(scene_tables tables, flip_count* counts, component_id c, std::size_t w, word bits) {
    if (tables.row(c).parent == no_parent) {
        add_where_absent(tables, counts, c, w, bits);
    } else {
        add_with_ancestors(tables, counts, c, w, bits);
    }
}

RECS_INLINE void reset_word(scene_tables tables, flip_count* counts, component_id c, std::size_t w,
                            word bits) {
    if (tables.row(c).subtree_end == c + 1) {
        remove_where_present(tables, counts, c, w, bits);
    } else if ((bits & presence_words(tables, c)[w]) != 0) {
        remove_range(tables, counts, c, tables.row(c).subtree_end, w, bits);
    }
}

}  // namespace recs::detail
