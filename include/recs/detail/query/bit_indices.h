// Turns a word of matches into a list of indices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/bits.h"
#include "recs/entity.h"

namespace recs::detail {

// For each byte, the positions of its set bits and how many there are.
struct byte_positions {
    index positions[256][8] = {};
    std::uint8_t counts[256] = {};

    constexpr byte_positions() {
        for (unsigned byte = 0; byte < 256; ++byte) {
            for (word bits = byte; bits != 0; bits &= bits - 1) {
                positions[byte][counts[byte]++] = static_cast<index>(lowest(bits));
            }
        }
    }
};

// Writes the indices of the bits of word `w`, and returns how many. It needs room for 64, because it
// writes a fixed number to avoid the mispredicted branch that ends a walk over the bits.
RECS_PER_LIBRARY RECS_INLINE std::size_t write_indices(word bits, std::size_t w, index* slots) {
    static constexpr byte_positions table;
    // Up to this many, taking bits one by one is less work than the eight looks at the table.
    constexpr std::size_t few = 6;
    const auto first = static_cast<index>(w * word_bits);
    const std::size_t count = population(bits);
    if (count <= few) {
        RECS_UNROLL
        for (std::size_t i = 0; i < few; ++i) {
            slots[i] = first + static_cast<index>(lowest(bits));
            bits &= bits - 1;
        }
        return count;
    }
    RECS_UNROLL
    for (index shift = 0; shift < word_bits; shift += 8) {
        const auto byte = static_cast<std::uint8_t>(bits >> shift);
        index eight[8];
        for (std::size_t i = 0; i < 8; ++i) {
            eight[i] = table.positions[byte][i] + first + shift;
        }
        std::memcpy(slots, eight, sizeof eight);
        slots += table.counts[byte];
    }
    return count;
}

}  // namespace recs::detail
