// Asks for a sweep's data before its systems get there.
//
// Fused systems read one array for a moment and then work on it for a while, and the processor's own
// prefetching idles meanwhile. Each system asks for the arrays that it is the first to use, because requests
// that come all at once were measured to be worse than none.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/scene/core.h"

namespace recs::detail {

inline constexpr std::size_t prefetch_words = 8;
// With fewer, most of a word's cache lines are not needed.
inline constexpr std::size_t fewest_matches_prefetched = 8;

enum class prefetching {
    none,
    copies_and_lists,
    // A word that is read in place gains only when it comes from memory, and otherwise loses a tenth.
    everything,
};

template <class Schema, class... Cs>
RECS_INLINE prefetching prefetching_for([[maybe_unused]] scene_core<Schema> scene, list<Cs...>) {
    constexpr std::uint64_t nearer_caches = std::uint64_t{2} << 20U;
    constexpr std::uint64_t all_caches = std::uint64_t{32} << 20U;
    if constexpr ((0 + ... + sizeof(Cs)) * std::uint64_t{scene_core<Schema>::capacity} <= nearer_caches) {
        return prefetching::none;
    } else {
        const std::uint64_t bytes =
            (... + (std::uint64_t{present_count(scene.tables(), id_of<Schema, Cs>())} * sizeof(Cs)));
        return bytes <= nearer_caches ? prefetching::none
               : bytes <= all_caches  ? prefetching::copies_and_lists
                                      : prefetching::everything;
    }
}

// The address is worked out as a number, since it may lie past the array.
template <class Schema, class C>
RECS_INLINE void prefetch_byte(scene_core<Schema> scene, std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    RECS_PREFETCH(reinterpret_cast<const void*>(
        reinterpret_cast<std::uintptr_t>(__builtin_addressof(scene.template value<C>(0))) + offset));
}

template <class Schema, class... Cs>
RECS_INLINE void prefetch_after_slot([[maybe_unused]] scene_core<Schema> scene,
                                     [[maybe_unused]] std::size_t slot, list<Cs...>) {
    (prefetch_byte<Schema, Cs>(scene, (slot + prefetch_words * word_bits) * sizeof(Cs)), ...);
}

template <class Schema, class C>
RECS_INLINE void prefetch_word([[maybe_unused]] scene_core<Schema> scene, [[maybe_unused]] std::size_t w) {
    // A system is likely to use only a part of a larger component.
    if constexpr (sizeof(C) <= cache_line) {
        RECS_UNROLL
        for (std::size_t line = 0; line < sizeof(C); ++line) {
            prefetch_byte<Schema, C>(scene, (w * sizeof(C) + line) * cache_line);
        }
    }
}

template <class Schema, class... Cs>
RECS_INLINE void prefetch_after_word([[maybe_unused]] scene_core<Schema> scene,
                                     [[maybe_unused]] std::size_t w, list<Cs...>) {
    (prefetch_word<Schema, Cs>(scene, w + prefetch_words), ...);
}

}  // namespace recs::detail
