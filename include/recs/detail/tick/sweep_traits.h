// What the systems of a sweep mean, taken together, for the loops that call them.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "recs/detail/tick/pass.h"
#include "recs/detail/tick/prefetch.h"

namespace recs::detail {

template <class Schema, class... Systems>
struct sweep_traits {
    static constexpr std::size_t first_position = std::array{Systems::position...}[0];
    static constexpr std::size_t chunks = schema_layout<Schema>::layout.chunks;
    static constexpr unsigned flags = (Systems::flags | ...);
    static constexpr std::size_t first_output = std::array{Systems::first_output...}[0];
    static constexpr bool has_bookends = (system_traits<Schema, Systems>::has_bookends || ...);
    static constexpr bool has_queues = schema<Schema>::queues_commands;
    static constexpr bool visits_empty_slots = (system_traits<Schema, Systems>::visits_empty_slots || ...);
    // Such a system is alone in its sweep and its wave.
    static constexpr bool follows_tree = (system_traits<Schema, Systems>::follows_tree || ...);
    // A single chunk is quicker to scan than to remember.
    static constexpr bool uses_caches = chunks > 1 && (flags & (once | observed)) == 0;
    static constexpr bool listable = uses_caches && (system_traits<Schema, Systems>::listable && ...);

    template <class System>
    static constexpr std::size_t place = System::position - first_position;

    template <class System>
    static constexpr unsigned bit = 1U << place<System>;

    template <class System>
    static RECS_INLINE match_cache& cache(scene_core<Schema> scene) {
        return scene.state().caches[System::position];
    }

    static RECS_INLINE word candidate_chunks(std::byte* base, unsigned active, std::size_t region) {
        return (((active & bit<Systems>) != 0
                     ? pass<Schema, Systems>::matches({base}).candidate_chunks(region)
                     : 0) |
                ...);
    }

    // The components with data of the systems before that place.
    template <std::size_t Place>
    using columns_before =
        decltype((list<>{} | ... |
                  std::conditional_t<(place<Systems> < Place),
                                     typename system_traits<Schema, Systems>::columns, list<>>{}));

    // One system alone reads at an even pace, which the processor follows by itself.
    template <class System>
    using prefetched_by = std::conditional_t<sizeof...(Systems) == 1, list<>,
                                             decltype(typename system_traits<Schema, System>::columns{} -
                                                      columns_before<place<System>>{})>;

    static RECS_INLINE prefetching what_to_prefetch(scene_core<Schema> scene) {
        return sizeof...(Systems) > 1 ? prefetching_for(scene, columns_before<sweep_limit>{})
                                      : prefetching::none;
    }
};

}  // namespace recs::detail
