// Some slots of one word, which is the unit that presence and creation work in, and ranges of slots.
#pragma once

#include <cstddef>

#include "recs/detail/base/bits.h"

namespace recs::detail {

// It carries their number, which for a single slot is then a constant.
struct slot_set {
    std::size_t w;
    word bits;
    std::size_t count;

    [[nodiscard]] RECS_INLINE bool all_set_in(const word* words) const { return (bits & ~words[w]) == 0; }
};

RECS_INLINE slot_set slots_in(std::size_t w, word bits) {
    return {w, bits, population(bits)};
}

// It tests its bit just as the check of a handle does, so that the compiler does the two as one.
struct one_slot : slot_set {
    std::size_t slot;

    RECS_INLINE explicit one_slot(std::size_t i) : slot_set{i / word_bits, bit_of(i), 1}, slot{i} {}

    [[nodiscard]] RECS_INLINE bool all_set_in(const word* words) const { return test_bit(words, slot); }
};

// The slots [first, last).
struct slot_range {
    std::size_t first, last;

    [[nodiscard]] std::size_t size() const { return last - first; }
};

// Calls f(w, bits) for each word that the range overlaps. It is not empty.
template <class F>
RECS_INLINE void for_each_word_in(slot_range range, F&& f) {
    for (std::size_t w = range.first / word_bits; w < words_for(range.last); ++w) {
        f(w, bits_between(range.first, range.last, w));
    }
}

}  // namespace recs::detail
