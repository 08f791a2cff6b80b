// Sets and resets for up to 64 slots at once, with their cascades. They fire no hooks.
//
// `tallies` is the scene's own, or a thread's to be added to it after the join.
#pragma once

#include <cstddef>

#include "recs/detail/storage/column.h"
#include "recs/detail/storage/presence.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

RECS_INLINE constexpr bool is_flat(const component_row* rows, component_id c) {
    return rows[c].parent == no_parent && rows[c].subtree_end == c + 1;
}

RECS_INLINE void gain(store tables, tally* tallies, component_id c, std::size_t w, word bits) {
    bits &= ~presence(tables, c).words[w];
    if (bits != 0) {
        column{tables, c}.touch(w * word_bits);
        add_bits(tables, c, w, bits);
        tallies[c].sets += population(bits);
        if (tables.row(c).parent == no_parent) {
            slots{tables}.note_flips(w, bits);
        }
    }
}

RECS_INLINE void lose(store tables, tally* tallies, component_id c, std::size_t w, word bits) {
    bits &= presence(tables, c).words[w];
    if (bits != 0) {
        remove_bits(tables, c, w, bits);
        tallies[c].resets += population(bits);
        if (tables.row(c).parent == no_parent) {
            slots{tables}.note_flips(w, bits);
        }
    }
}

RECS_NOINLINE inline void lose_all(store tables, tally* tallies, component_id first, component_id last,
                                   std::size_t w, word bits) {
    for_each_type_in_chunk(tables, w / word_bits, first, last,
                           [&](component_id c) { lose(tables, tallies, c, w, bits); });
}

RECS_NOINLINE inline void gain_branch(store tables, tally* tallies, component_id c, std::size_t w,
                                      word bits) {
    bits &= ~presence(tables, c).words[w];
    if (bits == 0) {
        return;
    }
    if (const component_id parent = tables.row(c).parent; parent != no_parent) {
        gain_branch(tables, tallies, parent, w, bits);
        lose_all(tables, tallies, parent + 1, tables.row(parent).subtree_end, w, bits);
    }
    gain(tables, tallies, c, w, bits);
}

RECS_INLINE void set_word(store tables, tally* tallies, component_id c, std::size_t w, word bits) {
    if (tables.row(c).parent == no_parent) {
        gain(tables, tallies, c, w, bits);
    } else {
        gain_branch(tables, tallies, c, w, bits);
    }
}

RECS_INLINE void reset_word(store tables, tally* tallies, component_id c, std::size_t w, word bits) {
    if (tables.row(c).subtree_end == c + 1) {
        lose(tables, tallies, c, w, bits);
    } else if ((bits & presence(tables, c).words[w]) != 0) {
        lose_all(tables, tallies, c, tables.row(c).subtree_end, w, bits);
    }
}

}  // namespace recs::detail
