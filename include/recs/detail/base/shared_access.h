// Atomic access to the few plain values that the threads of a sweep share. It is relaxed, because the
// join orders everything else.
#pragma once

#include "recs/detail/base/bits.h"

#if !defined(__GNUC__) && !defined(__clang__)
#include <atomic>
#endif

namespace recs::detail {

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
