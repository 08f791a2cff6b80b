// Which of a word's 64 values differ from their copies, byte for byte.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "recs/detail/base/bits.h"

// With AVX-512 a comparison gives bits by itself, and compilers do well with the plain loop.
#if defined(__SSE2__) && !defined(__AVX512BW__)
#include <emmintrin.h>
#endif

namespace recs::detail {

template <class Lane>
RECS_INLINE Lane lane_at(const void* bytes, std::size_t i) {
    Lane value = 0;
    std::memcpy(&value, static_cast<const std::byte*>(bytes) + i * sizeof value, sizeof value);
    return value;
}

template <std::size_t Size>
RECS_INLINE word differing_bytes(const std::byte* a, const std::byte* b) {
    using lane = std::conditional_t<Size % 4 == 0, std::uint32_t, std::uint8_t>;
    constexpr std::size_t lanes = Size / sizeof(lane);
    std::uint8_t flags[word_bits];
    for (std::size_t i = 0; i != word_bits; ++i) {
        lane different = 0;
        RECS_UNROLL
        for (std::size_t k = 0; k != lanes; ++k) {
            different = static_cast<lane>(
                different | (lane_at<lane>(a, i * lanes + k) ^ lane_at<lane>(b, i * lanes + k)));
        }
        flags[i] = different != 0 ? 1 : 0;
    }
    return pack_flags(flags);
}

#if defined(__SSE2__) && !defined(__AVX512BW__)
// A byte for each of 16 values, which is zero if it is equal. Packing halves the bytes, and it saturates,
// so what was not zero stays so.
template <std::size_t Size>
RECS_INLINE __m128i sixteen_differences(const std::byte* a, const std::byte* b) {
    if constexpr (Size == 1) {
        return _mm_xor_si128(_mm_loadu_si128(static_cast<const __m128i*>(static_cast<const void*>(a))),
                             _mm_loadu_si128(static_cast<const __m128i*>(static_cast<const void*>(b))));
    } else {
        return _mm_packs_epi16(sixteen_differences<Size / 2>(a, b),
                               sixteen_differences<Size / 2>(a + 8 * Size, b + 8 * Size));
    }
}

// The loop is unrolled whole, which is too much code for larger values.
template <std::size_t Size>
    requires(std::has_single_bit(Size) && Size <= 32)
RECS_INLINE word differing_bytes(const std::byte* a, const std::byte* b) {
    word equal = 0;
    RECS_UNROLL
    for (std::size_t i = 0; i != word_bits; i += 16) {
        const __m128i differences = sixteen_differences<Size>(a + i * Size, b + i * Size);
        equal |= static_cast<word>(_mm_movemask_epi8(_mm_cmpeq_epi8(differences, _mm_setzero_si128()))) << i;
    }
    return ~equal;
}
#endif

}  // namespace recs::detail
