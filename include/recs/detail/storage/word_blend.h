// Copies a word's 64 values of `Size` bytes each, choosing between two sources for each slot. At least half
// of the slots are in `bits`.
//
// Where the compiler has vector types and the size is a whole number of 4-byte lanes, that is a few selects
// with no branch. Otherwise all are copied, and the holes mended one by one. Both give the same bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <utility>

#include "recs/detail/base/bits.h"

namespace recs::detail {

// Where GCC sees the length, it uses a string instruction that is slow to start.
RECS_KERNEL inline void copy_by_library(std::byte* to, const std::byte* from, std::size_t length) {
    std::memcpy(to, from, length);
}

template <std::size_t Size>
struct portable_blend {
    // Each slot outside `bits` gets the value of the first one in it.
    RECS_NOINLINE static void copy_out(std::byte* copies, const std::byte* values, word bits) {
        copy_by_library(copies, values, word_bits * Size);
        const std::byte* const first = values + RECS_LOWEST(bits) * Size;
        for (word holes = ~bits; holes != 0; holes &= holes - 1) {
            std::memcpy(copies + RECS_LOWEST(holes) * Size, first, Size);
        }
    }

    // The slots outside `bits` are written too, with what they held.
    RECS_NOINLINE static void copy_back(std::byte* values, std::byte* copies, word bits) {
        for (word holes = ~bits; holes != 0; holes &= holes - 1) {
            const std::size_t offset = RECS_LOWEST(holes) * Size;
            std::memcpy(copies + offset, values + offset, Size);
        }
        copy_by_library(values, copies, word_bits * Size);
    }
};

#if RECS_VECTOR_BYTES

template <std::size_t Size>
class vector_blend {
public:
    RECS_NOINLINE static void copy_out(std::byte* copies, const std::byte* values, word bits) {
        // The first value, repeated until it ends with a vector.
        vector first[period];
        vector source;
        std::memcpy(&source, values + lowest(bits) * Size, sizeof source);
        repeat(first, source, std::make_index_sequence<period>{});
        select_or_repeat(copies, values, first, bits, all_vectors{});
    }

    RECS_NOINLINE static void copy_back(std::byte* values, std::byte* copies, word bits) {
        select_or_keep(values, copies, bits, all_vectors{});
    }

private:
    using lane = std::uint32_t;
    using vector = lane __attribute__((vector_size(RECS_VECTOR_BYTES)));

    static constexpr std::size_t lanes = RECS_VECTOR_BYTES / sizeof(lane);
    static constexpr std::size_t value_lanes = Size / sizeof(lane);
    static constexpr std::size_t vectors = word_bits * value_lanes / lanes;
    static constexpr std::size_t period = value_lanes / std::gcd(value_lanes, lanes);
    using all_lanes = std::make_index_sequence<lanes>;
    using all_vectors = std::make_index_sequence<vectors>;

    template <std::size_t... Vs>
    static RECS_INLINE void repeat(vector* repeated, const vector& source, std::index_sequence<Vs...>) {
        (shuffle<Vs>(repeated[Vs], source, all_lanes{}), ...);
    }

    template <std::size_t... Vs>
    static RECS_INLINE void select_or_repeat(std::byte* to, const std::byte* from, const vector* repeated,
                                             word bits, std::index_sequence<Vs...>) {
        (select<Vs>(to, from, repeated + Vs % period, bits, all_lanes{}), ...);
    }

    template <std::size_t... Vs>
    static RECS_INLINE void select_or_keep(std::byte* to, const std::byte* from, word bits,
                                           std::index_sequence<Vs...>) {
        (select<Vs>(to, from, to + Vs * sizeof(vector), bits, all_lanes{}), ...);
    }

    template <std::size_t V, std::size_t... Ls>
    static RECS_INLINE void shuffle(vector& repeated, const vector& source, std::index_sequence<Ls...>) {
#ifdef __clang__
        repeated = __builtin_shufflevector(source, source, (V * lanes + Ls) % value_lanes...);
#else
        repeated = __builtin_shuffle(source, vector{(V * lanes + Ls) % value_lanes...});
#endif
    }

    // Vector V of `to` takes that of `from` in the slots of `bits`, and `otherwise` in the rest.
    template <std::size_t V, std::size_t... Ls>
    static RECS_INLINE void select(std::byte* to, const std::byte* from, const void* otherwise, word bits,
                                   std::index_sequence<Ls...>) {
        // A vector lies within one half of the word.
        const vector half = vector{} + static_cast<lane>(bits >> (V * 2 / vectors * 32));
        constexpr vector slot_bits{lane{1} << (V * lanes + Ls) / value_lanes % 32 ...};
        vector chosen;
        std::memcpy(&chosen, from + V * sizeof chosen, sizeof chosen);
        vector other;
        std::memcpy(&other, otherwise, sizeof other);
        chosen = (half & slot_bits) == slot_bits ? chosen : other;
        std::memcpy(to + V * sizeof chosen, &chosen, sizeof chosen);
    }
};

template <std::size_t Size>
using word_blend =
    std::conditional_t<Size % 4 == 0 && Size <= RECS_VECTOR_BYTES, vector_blend<Size>, portable_blend<Size>>;

#else

template <std::size_t Size>
using word_blend = portable_blend<Size>;

#endif

}  // namespace recs::detail
