// Sets and resets for up to 64 slots at once, with their cascades. They fire no hooks.
//
// `flip_counts` is the scene's own, or a thread's to be added to it after the join.
#pragma once

#include <cstddef>

#include "recs/detail/storage/column.h"
#include "recs/detail/storage/presence.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

RECS_INLINE constexpr bool is_flat(const component_row* rows, component_id c) {
    return rows[c].parent == no_parent && rows[c].subtree_end == c + 1;
}

RECS_INLINE void gain(scene_tables tables, flip_count* flip_counts, component_id c, std::size_t w,
                      word bits) {
    bits &= ~presence(tables, c).words[w];
    if (bits != 0) {
        column{tables, c}.touch(w * word_bits);
        add_bits(tables, c, w, bits);
        flip_counts[c].sets += population(bits);
        if (tables.row(c).parent == no_parent) {
            slots{tables}.note_flips(w, bits);
        }
    }
}

RECS_INLINE void lose(scene_tables tables, flip_count* flip_counts, component_id c, std::size_t w,
                      word bits) {
    bits &= presence(tables, c).words[w];
    if (bits != 0) {
        remove_bits(tables, c, w, bits);
        flip_counts[c].resets += population(bits);
        if (tables.row(c).parent == no_parent) {
            slots{tables}.note_flips(w, bits);
        }
    }
}

RECS_NOINLINE inline void lose_all(scene_tables tables, flip_count* flip_counts, component_id first,
                                   component_id last, std::size_t w, word bits) {
    for_each_type_in_chunk(tables, w / word_bits, first, last,
                           [&](component_id c) { lose(tables, flip_counts, c, w, bits); });
}

RECS_NOINLINE inline void gain_branch(scene_tables tables, flip_count* flip_counts, component_id c,
                                      std::size_t w, word bits) {
    bits &= ~presence(tables, c).words[w];
    if (bits == 0) {
        return;
    }
    if (const component_id parent = tables.row(c).parent; parent != no_parent) {
        gain_branch(tables, flip_counts, parent, w, bits);
        lose_all(tables, flip_counts, parent + 1, tables.row(parent).subtree_end, w, bits);
    }
    gain(tables, flip_counts, c, w, bits);
}

RECS_INLINE void set_word(scene_tables tables, flip_count* flip_counts, component_id c, std::size_t w,
                          word bits) {
    if (tables.row(c).parent == no_parent) {
        gain(tables, flip_counts, c, w, bits);
    } else {
        gain_branch(tables, flip_counts, c, w, bits);
    }
}

RECS_INLINE void reset_word(scene_tables tables, flip_count* flip_counts, component_id c, std::size_t w,
                            word bits) {
    if (tables.row(c).subtree_end == c + 1) {
        lose(tables, flip_counts, c, w, bits);
    } else if ((bits & presence(tables, c).words[w]) != 0) {
        lose_all(tables, flip_counts, c, tables.row(c).subtree_end, w, bits);
    }
}

}  // namespace recs::detail
