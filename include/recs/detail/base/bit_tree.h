// A bitset that finds its first set bit (Wanted = true) or its first clear bit (false) in a few steps.
//
// Invariant: a bit of an upper level equals Wanted exactly when the word below it holds a bit that
// equals Wanted. All-zero memory satisfies it either way, so a tree needs no initialising.
#pragma once

#include <cstddef>

#include "recs/detail/base/bits.h"

namespace recs::detail {

constexpr std::size_t bit_tree_words(std::size_t bits) {
    const std::size_t leaves = words_for(bits);
    return leaves + words_for(leaves) + words_for(words_for(leaves));
}

template <bool Wanted>
class bit_tree {
public:
    bit_tree(word* memory, std::size_t bits)
        : bits_{bits}, leaves_{memory}, middle_{leaves_ + words_for(bits)},
          top_{middle_ + words_for(words_for(bits))} {}

    [[nodiscard]] word leaf(std::size_t w) const { return leaves_[w]; }

    RECS_INLINE void assign(std::size_t i, bool value) const {
        assign_leaf(i / word_bits, with_bit(leaf(i / word_bits), i, value));
    }

    RECS_INLINE void assign_leaf(std::size_t w, word bits) const {
        if (replace(leaves_[w], bits)) {
            const std::size_t m = w / word_bits;
            if (replace(middle_[m], with_bit(middle_[m], w, summary(bits)))) {
                top_[m / word_bits] = with_bit(top_[m / word_bits], m, summary(middle_[m]));
            }
        }
    }

    [[nodiscard]] std::size_t first() const {
        for (const word* top = top_; top != leaves_ + bit_tree_words(bits_); ++top) {
            if (wanted(*top) != 0) {
                // Padding is clear, so a search for a clear bit can run past the end on any level.
                std::size_t i = static_cast<std::size_t>(top - top_) * word_bits + lowest(wanted(*top));
                if (middle_ + i >= top_) {
                    return nowhere;
                }
                i = i * word_bits + lowest(wanted(middle_[i]));
                if (leaves_ + i >= middle_) {
                    return nowhere;
                }
                i = i * word_bits + lowest(wanted(leaves_[i]));
                return i < bits_ ? i : nowhere;
            }
        }
        return nowhere;
    }

private:
    static word wanted(word bits) { return Wanted ? bits : ~bits; }
    // The word's bit in the level above.
    static bool summary(word bits) { return (wanted(bits) != 0) == Wanted; }
    static word with_bit(word bits, std::size_t i, bool value) {
        return value ? bits | bit_of(i) : bits & ~bit_of(i);
    }

    // Whether its summary changed. It looks first, so that a tree which is all zero keeps taking no memory.
    static bool replace(word& place, word bits) {
        const word before = place;
        if (before != bits) {
            place = bits;
        }
        return summary(before) != summary(bits);
    }

    std::size_t bits_;
    word* leaves_;
    word* middle_;
    word* top_;
};

}  // namespace recs::detail
