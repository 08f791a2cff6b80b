// Words of 64 bits, the unit of every query.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/config.h"
#include "recs/detail/base/linkage.h"

namespace recs::detail {

using word = std::uint64_t;

inline constexpr std::size_t word_bits = 64;
inline constexpr word all_bits = ~word{0};
// What a search for a word or a slot gives when it finds none.
RECS_PER_LIBRARY inline constexpr std::size_t nowhere = ~std::size_t{0};

RECS_INLINE constexpr std::size_t words_for(std::size_t bits) {
    return (bits + word_bits - 1) / word_bits;
}
RECS_INLINE constexpr word bit_of(std::size_t i) {
    return word{1} << (i % word_bits);
}
RECS_INLINE constexpr word bits_from(std::size_t i) {
    return all_bits << (i % word_bits);
}
RECS_INLINE constexpr word bits_above(std::size_t i) {
    return bits_from(i) << 1U;
}

// The bits of word `w` that lie below `total`. The word must hold at least one.
RECS_INLINE constexpr word bits_within(std::size_t total, std::size_t w) {
    return total % word_bits != 0 && w == total / word_bits ? ~bits_from(total) : all_bits;
}

// The bits of word `w` that lie in [first, last). The word must overlap that range.
RECS_INLINE constexpr word bits_between(std::size_t first, std::size_t last, std::size_t w) {
    return (w == first / word_bits ? bits_from(first) : all_bits) & bits_within(last, w);
}

RECS_INLINE constexpr std::size_t lowest(word bits) {
    return static_cast<unsigned>(std::countr_zero(bits));
}
RECS_INLINE constexpr std::size_t highest(word bits) {
    return 63U - static_cast<unsigned>(std::countl_zero(bits));
}
RECS_INLINE constexpr std::size_t population(word bits) {
    return static_cast<unsigned>(std::popcount(bits));
}

// The lowest `count` of the bits, of which there are at least that many.
RECS_INLINE word lowest_bits(word bits, std::size_t count) {
    if (count == population(bits)) {
        return bits;
    }
    word rest = bits;
    for (; count != 0; --count) {
        rest &= rest - 1;
    }
    return bits ^ rest;
}

RECS_INLINE bool test_bit(const word* words, std::size_t i) {
    return (words[i / word_bits] >> (i % word_bits) & 1U) != 0;
}

// Calls f(w * 64 + b) for each set bit b, rising.
template <class F>
RECS_INLINE void for_each_bit(word bits, std::size_t w, F&& f) {
    for (; bits != 0; bits &= bits - 1) {
        f(w * word_bits + lowest(bits));
    }
}

// 64 flags of 0 or 1 as a word. Storing bytes vectorises where shifting into a word does not.
RECS_INLINE word pack_flags(const std::uint8_t* flags) {
    // Multiplying by it brings the low bit of each of eight bytes into the top byte.
    constexpr word gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    word packed = 0;
    RECS_UNROLL
    for (std::size_t byte = 0; byte < 8; ++byte) {
        word eight;
        std::memcpy(&eight, flags + byte * 8, sizeof eight);
        packed |= (eight * gather) >> 56U << (byte * 8);
    }
    return packed;
}

// A bit for each of the first `count` items that differ, of at most 64.
template <class T>
word differing(const T* a, const T* b, std::size_t count) {
    word different = 0;
    if (std::memcmp(a, b, count * sizeof(T)) != 0) {
        for (std::size_t i = 0; i < count; ++i) {
            different |= word{a[i] != b[i]} << i;
        }
    }
    return different;
}

// A bit for each of 64 numbers that is not zero.
RECS_PER_LIBRARY inline word nonzero_items(const std::uint32_t* items) {
    static constexpr std::uint32_t zeros[word_bits] = {};
    return differing(items, zeros, word_bits);
}

}  // namespace recs::detail
