// A bitset that finds its first set bit (Wanted = true) or its first clear bit (false) in a few steps.
//
// Invariant: a bit of an upper level equals Wanted exactly when the word below it holds a bit that
// equals Wanted. All-zero memory satisfies it either way, so a tree needs no initialising.
#pragma once

#include <cstddef>
#include <initializer_list>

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

    void assign(std::size_t i, bool value) const {
        for (word* const level : {leaves_, middle_, top_}) {
            word& bits = level[i / word_bits];
            if (((bits & bit_of(i)) != 0) == value) {
                return;
            }
            bits ^= bit_of(i);
            value = (wanted(bits) != 0) == Wanted;
            i /= word_bits;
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

    std::size_t bits_;
    word* leaves_;
    word* middle_;
    word* top_;
};

}  // namespace recs::detail
