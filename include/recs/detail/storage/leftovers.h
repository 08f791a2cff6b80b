// The slots where a component may have left data behind, so that `create` can put C{} there without
// writing every column.
//
// Invariants: a slot that is not marked is absent and holds C{}. The exception is an exposed block of a
// component that is not large, where each word keeps at least one mark instead. A component's chunk word and
// a word's mask of components each have a bit exactly where the component has a mark in that word.
//
// A word is marked whole when a component first enters it, and stays so while it holds any. Then set, reset
// and destroy have nothing to keep up. Once it holds none, `create` unmarks each slot that it reuses.
// Marking each slot saves `create` some stores, but was measured to cost it more in mispredicted branches.
// Only a large component is marked slot by slot.
//
// Tags and fresh components have no marks. Threads own whole chunks, and share nothing here.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/pages.h"
#include "recs/detail/storage/history.h"
#include "recs/detail/storage/layout.h"
#include "recs/detail/storage/slot_set.h"

namespace recs::detail {

// The components that have a mark in the word.
RECS_INLINE word* leftover_types(scene_tables tables, std::size_t w) {
    return tables.at<word>(tables.layout->leftover_types) + w * tables.layout->type_words;
}

// How many those are, which one load tells however wide the schema is.
RECS_INLINE std::uint16_t& leftover_count(scene_tables tables, std::size_t w) {
    return tables.at<std::uint16_t>(tables.layout->leftover_counts)[w];
}

class leftovers {
public:
    RECS_INLINE leftovers(scene_tables tables, component_id c) : tables_{tables}, c_{c} {}

    // The other calls need this to be true.
    [[nodiscard]] RECS_INLINE bool exist() const { return tables_.layout->columns[c_].leftovers != 0; }

    [[nodiscard]] RECS_INLINE word marked_slots(std::size_t w) const { return words()[w]; }
    [[nodiscard]] word marked_words(std::size_t chunk) const { return chunks()[chunk]; }

    // `bits` is not zero.
    RECS_INLINE void mark(std::size_t w, word bits) const {
        if (words()[w] == 0) [[unlikely]] {
            flip_summaries(tables_, c_, w);
        }
        words()[w] |= bits;
    }

    void mark(slot_range range) const {
        const word* const marked = words();
        for_each_word_in(range, [&](std::size_t w, word bits) {
            if (marked[w] != all_bits) {
                mark(w, bits);
            }
        });
    }

    // `bits` is not zero, and all of it is marked.
    RECS_INLINE void unmark(std::size_t w, word bits) const {
        words()[w] ^= bits;
        if (words()[w] == 0) {
            flip_summaries(tables_, c_, w);
        }
    }

    // False, with nothing done, where the word would be left without a mark.
    [[nodiscard]] RECS_INLINE bool unmark_unless_last(std::size_t slot) const {
        const word rest = marked_slots(slot / word_bits) & ~bit_of(slot);
        if (rest == 0) {
            return false;
        }
        words()[slot / word_bits] = rest;
        return true;
    }

    // Also gives back their memory.
    void unmark_all() const {
        std::size_t end = 0;
        for_each_chunk_with_history(tables_, [&](std::size_t chunk) {
            for_each_bit(marked_words(chunk), chunk, [&](std::size_t w) {
                unmark(w, marked_slots(w));
                end = w + 1;
            });
        });
        pages::zero_committed(words(), end * sizeof(word));
    }

private:
    [[nodiscard]] RECS_INLINE word* chunks() const {
        return tables_.at<word>(tables_.layout->columns[c_].leftovers);
    }
    [[nodiscard]] RECS_INLINE word* words() const { return chunks() + tables_.layout->chunks; }

    RECS_NOINLINE static void flip_summaries(scene_tables tables, component_id c, std::size_t w) {
        leftovers{tables, c}.chunks()[w / word_bits] ^= bit_of(w);
        word& types = leftover_types(tables, w)[c / word_bits];
        types ^= bit_of(c);
        std::uint16_t& count = leftover_count(tables, w);
        count = static_cast<std::uint16_t>((types & bit_of(c)) != 0 ? count + 1 : count - 1);
    }

    scene_tables tables_;
    component_id c_;
};

}  // namespace recs::detail
