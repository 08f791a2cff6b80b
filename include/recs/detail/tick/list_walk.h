// A sweep whose systems all match scattered entities, and go through their cached lists of them.
#pragma once

#include <cstddef>

#include "recs/detail/tick/sweep_traits.h"
#include "recs/detail/tick/task.h"

namespace recs::detail {

template <class Schema, class... Systems>
class list_walk {
public:
    // Fused systems take turns over some slots, so that they share what is in cache.
    static RECS_INLINE void run(scene_core<Schema> scene, const task& work,
                                pass<Schema, Systems>&... passes) {
        const std::size_t first = work.first_chunk * chunk_slots;
        const std::size_t end = work.last_chunk * chunk_slots;
        (((work.active & bit<Systems>) != 0
              ? passes.start_list(traits::template cache<Systems>(scene).first_from(first))
              : void()),
         ...);
        // Short turns keep the prefetching even, but need enough matches to fill them.
        constexpr std::size_t prefetched_turn = 4 * word_bits;
        const bool prefetches = traits::what_to_prefetch(scene) != prefetching::none &&
                                (is_list_thick<Systems>(scene, work) || ...);
        const std::size_t turn = prefetches ? prefetched_turn : chunk_slots;
        for (std::size_t turn_end = first; turn_end < end;) {
            std::size_t next = end;
            ((next = passes.next_listed() < next ? passes.next_listed() : next), ...);
            turn_end = sizeof...(Systems) > 1 && next + turn < end ? next + turn : end;
            (visit_list<Systems>(passes, turn_end, prefetches), ...);
        }
    }

private:
    using traits = sweep_traits<Schema, Systems...>;

    template <class System>
    static constexpr unsigned bit = traits::template bit<System>;

    template <class System>
    using prefetched_by = typename traits::template prefetched_by<System>;

    template <class System>
    static RECS_INLINE bool is_list_thick(scene_core<Schema> scene, const task& work) {
        return (work.active & bit<System>) != 0 && traits::template cache<System>(scene).is_thick();
    }

    template <class System>
    static RECS_INLINE void visit_list(pass<Schema, System>& one, std::size_t end_slot, bool prefetches) {
        if (prefetched_by<System>::size != 0 && prefetches) {
            one.visit_list(end_slot, prefetched_by<System>{});
        } else {
            one.visit_list(end_slot, list<>{});
        }
    }
};

}  // namespace recs::detail
