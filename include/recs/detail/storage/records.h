// A record is a set of slots, with the three levels of a presence bitset. There is one for each
//
//   watch               where the component came, changed or went since its system last ran
//   watched component   the indices whose values are out on loan: see scene/loans.h
//   reader of events    during a sweep, the slots that have something in their inbox
//   holder of handles   the words that outside code has reached: see scene/reached_holders.h
//   link                its targets, and the rounds of a tree: see links.h and tree_rounds.h
//
// Invariants: an upper bit is set at least where the word below it is not zero, and no bit lies past the
// scene's bound on regions. A watch may have slots that no longer meet it, which its system's filter leaves
// out. But a removal never outlives its entity.
//
// Threads own whole chunks, as they do of presence.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "recs/detail/storage/presence.h"

namespace recs::detail {

class record {
public:
    RECS_INLINE record(scene_tables tables, std::size_t number) : tables_{tables}, number_{number} {}

    static RECS_INLINE record of_loans(scene_tables tables, component_id c) {
        return {tables, tables.layout->watch_count + tables.layout->columns[c].first_watch};
    }

    // The readers have the first of these.
    static RECS_INLINE record after_watches(scene_tables tables, std::size_t place) {
        return {tables, 2 * std::size_t{tables.layout->watch_count} + place};
    }

    static RECS_INLINE record of_reader(scene_tables tables, std::size_t reader) {
        return after_watches(tables, reader);
    }

    [[nodiscard]] RECS_INLINE bit_levels<word> levels() const {
        return levels_at(tables_, tables_.layout->records + number_ * tables_.layout->presence_stride);
    }

    // `bits` is not zero.
    RECS_INLINE void mark(std::size_t w, word bits) const {
        const bit_levels<word> own = levels();
        mark_above(own, w);
        own.words[w] |= bits;
    }

    RECS_INLINE void mark_only_word(std::size_t w) const { mark_above(levels(), w); }

    // It looks first, so that a record which is all zero keeps taking no memory.
    RECS_INLINE void unmark(std::size_t w, word bits) const {
        if (word& marked = levels().words[w]; (marked & bits) != 0) {
            marked &= ~bits;
        }
    }

    // Calls f(w, bits) for each word that has any, rising.
    template <class F>
    void for_each_word(F&& f) const {
        const bit_levels<word> own = levels();
        for_each_nonzero_word(tables_, own, [&](std::size_t w) {
            if (own.words[w] != 0) {
                f(w, own.words[w]);
            }
        });
    }

    RECS_INLINE void clear() const {
        const bit_levels<word> own = levels();
        for (std::size_t region = 0; region < end_of_held_regions(tables_); ++region) {
            if (own.regions[region] != 0) {
                clear_region(own, region);
            }
        }
    }

private:
    RECS_INLINE void mark_above(bit_levels<word> own, std::size_t w) const {
        word& words = own.chunks[w / word_bits];
        if (words == 0) [[unlikely]] {
            mark_chunk(tables_, own.regions, w / word_bits);
        }
        words |= bit_of(w);
    }

    RECS_NOINLINE static void mark_chunk(scene_tables tables, word* regions, std::size_t chunk) {
        set_shared(regions[chunk / word_bits], bit_of(chunk));
        raise_region_bound(tables, chunk / word_bits);
    }

    RECS_NOINLINE static void clear_region(bit_levels<word> own, std::size_t region) {
        for_each_bit(std::exchange(own.regions[region], word{0}), region, [&](std::size_t chunk) {
            for_each_bit(std::exchange(own.chunks[chunk], word{0}), chunk,
                         [&](std::size_t w) { own.words[w] = 0; });
        });
    }

    scene_tables tables_;
    std::size_t number_;
};

// Tells the component's watches. What was added has changed too. `bits` is not zero.
RECS_INLINE void note_for_watches(scene_tables tables, component_id c, watch happened, std::size_t w,
                                  word bits, std::uint32_t except_system = no_system) {
    if (tables.layout->watch_count == 0) {
        return;
    }
    for (std::uint32_t i = tables.layout->columns[c].first_watch; i != no_watch;
         i = tables.layout->watches[i].next_of_component) {
        const watch wanted = tables.layout->watches[i].looks_for;
        if ((wanted == happened || (wanted == watch::changed && happened == watch::added)) &&
            (except_system == no_system || tables.layout->watches[i].position != except_system)) {
            record{tables, i}.mark(w, bits);
        }
    }
}

// For slots whose handles end.
RECS_INLINE void forget_removals(scene_tables tables, std::size_t w, word bits) {
    for (std::uint32_t i = tables.layout->first_removal; i != no_watch;
         i = tables.layout->watches[i].next_removal) {
        record{tables, i}.unmark(w, bits);
    }
}

}  // namespace recs::detail
