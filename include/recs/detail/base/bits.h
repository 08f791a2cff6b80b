// Words of 64 bits, the unit of every query.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "recs/detail/base/config.h"

#if !defined(__GNUC__) && !defined(__clang__)
#include <atomic>
#endif

namespace recs::detail {

using word = std::uint64_t;

inline constexpr std::size_t word_bits = 64;
inline constexpr word all_bits = ~word{0};
inline constexpr std::size_t nowhere = ~std::size_t{0};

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

// For the few values that the threads of a sweep share. The join orders everything else.
#if defined(__GNUC__) || defined(__clang__)
template <class T>
RECS_INLINE T load_shared(const T& value) {
    return __atomic_load_n(&value, __ATOMIC_RELAXED);
}
template <class T>
void store_shared(T& flag, T value) {
    __atomic_store_n(&flag, value, __ATOMIC_RELAXED);
}
inline void set_shared(word& bits, word mask) {
    __atomic_fetch_or(&bits, mask, __ATOMIC_RELAXED);
}
inline void clear_shared(word& bits, word mask) {
    __atomic_fetch_and(&bits, ~mask, __ATOMIC_RELAXED);
}
#else
template <class T>
T load_shared(const T& value) {
    return std::atomic_ref{const_cast<T&>(value)}.load(std::memory_order_relaxed);
}
template <class T>
void store_shared(T& flag, T value) {
    std::atomic_ref{flag}.store(value, std::memory_order_relaxed);
}
inline void set_shared(word& bits, word mask) {
    std::atomic_ref{bits}.fetch_or(mask, std::memory_order_relaxed);
}
inline void clear_shared(word& bits, word mask) {
    std::atomic_ref{bits}.fetch_and(~mask, std::memory_order_relaxed);
}
#endif

}  // namespace recs::detail
