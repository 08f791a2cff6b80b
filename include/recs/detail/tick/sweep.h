// A sweep takes each word through all of its systems while the data is in cache.
//
// Every executor calls the one compiled kernel, run(), and the path that a slot takes through it depends
// on the presence bits alone. That is why results are equal to the bit on any number of threads.
#pragma once

#include <array>
#include <cstddef>

#include "recs/detail/tick/pass.h"
#include "recs/detail/tick/task.h"

namespace recs::detail {

template <class Schema, class Sweep>
class sweeper;

template <class Schema, class... Systems>
class sweeper<Schema, sweep<Systems...>> {
    static_assert(sizeof...(Systems) <= sweep_limit);

public:
    static constexpr std::size_t first_position = std::array{Systems::position...}[0];
    static constexpr bool is_divisible = (((Systems::flags & divisible) != 0) && ...);

    // The whole sweep as one task. Nothing is active when nothing can match.
    static RECS_INLINE task make_task(scene_core<Schema> scene) {
        task work{0,
                  visits_empty_slots ? chunks : end_of_held_chunks(scene.tables()),
                  (bit<Systems> | ...),
                  false,
                  scene.tables().flip_counts(),
                  has_queues ? scene.state().queues + first_position : nullptr};
        if constexpr (uses_caches) {
            bool after_flips = false;
            bool scattered = listable;
            (classify<Systems>(scene, work, after_flips, scattered), ...);
            if constexpr (listable) {
                work.listed = scattered &&
                              (cache<Systems>(scene).try_list(pass<Schema, Systems>::matches(scene)) && ...);
            }
        }
        return work;
    }

    static RECS_INLINE void run_whole(scene_core<Schema> scene) {
        if (const task work = make_task(scene); work.active != 0) {
            run(scene.base, work);
        }
    }

    RECS_KERNEL static void run(std::byte* base, const task& work) {
        const scene_core<Schema> scene{base};
        run_passes(scene, work,
                   pass<Schema, Systems>{scene, has_queues ? work.queues + place<Systems> : nullptr}...);
    }

    static RECS_INLINE word candidate_chunks(std::byte* base, unsigned active, std::size_t region) {
        return (((active & bit<Systems>) != 0
                     ? pass<Schema, Systems>::matches({base}).candidate_chunks(region)
                     : 0) |
                ...);
    }

    // Widens [first, last) to every component that the sweep's flips can reach.
    static constexpr void cover_flips(component_id& first, component_id& last) {
        constexpr const component_row* rows = scene_core<Schema>::rows;
        for (component_id c :
             {(system_traits<Systems>::flips ? system_traits<Systems>::flipped : no_parent)...}) {
            for (; c != no_parent; c = rows[c].parent) {
                first = c < first ? c : first;
                last = rows[c].subtree_end > last ? rows[c].subtree_end : last;
            }
        }
    }

private:
    static constexpr std::size_t chunks = schema_layout<Schema>::layout.chunks;
    static constexpr unsigned flags = (Systems::flags | ...);
    static constexpr bool has_queues = schema<Schema>::queues_commands;
    static constexpr bool visits_empty_slots = (system_traits<Systems>::visits_empty_slots || ...);
    // A single chunk is quicker to scan than to remember.
    static constexpr bool uses_caches = chunks > 1 && (flags & (once | observed)) == 0;
    static constexpr bool listable = uses_caches && (system_traits<Systems>::listable && ...);

    template <class System>
    static constexpr std::size_t place = System::position - first_position;

    template <class System>
    static constexpr unsigned bit = 1U << place<System>;

    template <class System>
    static RECS_INLINE match_cache& cache(scene_core<Schema> scene) {
        return scene.state().caches[System::position];
    }

    template <class System>
    static RECS_INLINE void classify(scene_core<Schema> scene, task& work, bool& after_flips,
                                     bool& scattered) {
        // An earlier system of the sweep may yet give this one its matches.
        if (after_flips) {
            return;
        }
        const match_cache::pattern pattern =
            cache<System>(scene).classify(pass<Schema, System>::matches(scene));
        if (pattern == match_cache::pattern::none) {
            work.active &= ~bit<System>;
        } else {
            after_flips = system_traits<System>::flips;
            scattered = scattered && pattern != match_cache::pattern::dense;
        }
    }

    static RECS_INLINE void run_passes([[maybe_unused]] scene_core<Schema> scene,
                                       [[maybe_unused]] const task& work, pass<Schema, Systems>... passes) {
        if constexpr ((flags & once) != 0) {
            (passes.call(0), ...);
        } else if constexpr ((flags & observed) != 0) {
            (passes.visit_observed(), ...);
        } else {
            if constexpr (listable) {
                if (work.listed) {
                    visit_lists(scene, work, passes...);
                    return;
                }
            }
            visit_words(scene, work, passes...);
        }
    }

    // Fused systems take turns over a chunk's worth of slots, so that they share what is in cache.
    static RECS_INLINE void visit_lists(scene_core<Schema> scene, const task& work,
                                        pass<Schema, Systems>&... passes) {
        const std::size_t first = work.first_chunk * chunk_slots;
        const std::size_t end = work.last_chunk * chunk_slots;
        (((work.active & bit<Systems>) != 0 ? passes.start_list(cache<Systems>(scene).first_from(first))
                                            : void()),
         ...);
        for (std::size_t turn_end = first; turn_end < end;) {
            std::size_t next = end;
            ((next = passes.next_listed() < next ? passes.next_listed() : next), ...);
            turn_end = sizeof...(Systems) > 1 && next + chunk_slots < end ? next + chunk_slots : end;
            (passes.visit_list(turn_end), ...);
        }
    }

    template <class System>
    static RECS_INLINE bool is_active([[maybe_unused]] unsigned active) {
        if constexpr (system_traits<System>::stops || (uses_caches && sizeof...(Systems) > 1)) {
            return (active & bit<System>) != 0;
        } else {
            return true;
        }
    }

    static RECS_INLINE void visit_words(scene_core<Schema> scene, const task& work,
                                        pass<Schema, Systems>&... passes) {
        const std::size_t first = work.first_chunk;
        const std::size_t last = work.last_chunk;
        flip_count* const flip_counts = work.flip_counts;
        unsigned active = work.active;
        for (std::size_t region = first / word_bits; region < words_for(last); ++region) {
            word chunk_bits =
                candidate_chunks(scene.base, active, region) & bits_between(first, last, region);
            for (; chunk_bits != 0 && active != 0; chunk_bits &= chunk_bits - 1) {
                const std::size_t chunk = region * word_bits + lowest(chunk_bits);
                word words =
                    ((is_active<Systems>(active) ? passes.matches(scene).candidate_words(chunk) : 0) | ...);
                for (; words != 0; words &= words - 1) {
                    const std::size_t w = chunk * word_bits + lowest(words);
                    ((active &=
                      is_active<Systems>(active) && !passes.visit_word(w, flip_counts) ? ~bit<Systems> : ~0U),
                     ...);
                }
            }
        }
    }
};

}  // namespace recs::detail
