// A sweep takes each word through all of its systems while the data is in cache.
//
// Every executor calls the one compiled kernel, run(), and the path that a slot takes through it depends
// on the presence bits alone. That is why results are equal to the bit on any number of threads.
#pragma once

#include <cstddef>

#include "recs/detail/tick/bookends.h"
#include "recs/detail/tick/list_walk.h"
#include "recs/detail/tick/word_walk.h"

namespace recs::detail {

template <class Schema, class Sweep>
class sweeper;

template <class Schema, class... Systems>
class sweeper<Schema, sweep<Systems...>> {
    static_assert(sizeof...(Systems) <= sweep_limit);
    using traits = sweep_traits<Schema, Systems...>;

    template <class System>
    static constexpr unsigned bit = traits::template bit<System>;

public:
    static constexpr std::size_t first_position = traits::first_position;
    static constexpr auto candidate_chunks = &traits::candidate_chunks;
    static constexpr bool is_divisible = (((Systems::flags & divisible) != 0) && ...);
    static constexpr std::size_t system_count = sizeof...(Systems);
    static constexpr std::size_t output_count = (system_traits<Schema, Systems>::outputs::size + ...);

    // The whole sweep as one task, which finish() must follow. Nothing is active when nothing can match.
    static RECS_INLINE task make_task(scene_core<Schema> scene) {
        unsigned running = (bit<Systems> | ...);
        if constexpr (traits::has_bookends) {
            ((running &= bookends<Schema, Systems>::begin(scene) ? ~0U : ~bit<Systems>), ...);
        }
        task work{0,
                  traits::visits_empty_slots ? traits::chunks : end_of_held_chunks(scene.tables()),
                  running,
                  false,
                  scene.tables().flip_counts(),
                  traits::has_queues ? scene.state().queues + traits::first_position : nullptr,
                  output_count != 0 ? scene.state().outputs.data() + traits::first_output : nullptr,
                  running};
        if constexpr (traits::uses_caches) {
            bool after_flips = false;
            bool scattered = traits::listable;
            (classify<Systems>(scene, work, after_flips, scattered), ...);
            if constexpr (traits::listable) {
                work.listed = scattered &&
                              ((is_skipped<Systems>(work) || traits::template cache<Systems>(scene).try_list(
                                                                 pass<Schema, Systems>::matches(scene))) &&
                               ...);
            }
        }
        if constexpr (traits::follows_tree) {
            if (work.active != 0) {
                (tree_walk<Schema, Systems>::prepare(scene), ...);
            }
        }
        return work;
    }

    static RECS_INLINE void finish([[maybe_unused]] scene_core<Schema> scene,
                                   [[maybe_unused]] const task& work) {
        if constexpr (traits::has_bookends) {
            (bookends<Schema, Systems>::end(scene, !is_skipped<Systems>(work)), ...);
        }
    }

    static RECS_INLINE void run_whole(scene_core<Schema> scene) {
        const task work = make_task(scene);
        if (work.active != 0) {
            run(scene.base, work);
        }
        finish(scene, work);
    }

    // GCC vectorises a loop over an optional component only if it knows that `base` is not null.
    RECS_KERNEL RECS_NONNULL static void run(std::byte* base, const task& work) {
        const scene_core<Schema> scene{base};
        run_passes(scene, work,
                   pass<Schema, Systems>{
                       scene, traits::has_queues ? work.queues + traits::template place<Systems> : nullptr,
                       work.outputs + (Systems::first_output - traits::first_output)}...);
    }

    // Widens [first, last) to every component that the sweep's flips can reach.
    static constexpr void cover_flips(component_id& first, component_id& last) {
        constexpr const component_row* rows = scene_core<Schema>::rows;
        for (component_id c :
             {(system_traits<Schema, Systems>::flips ? system_traits<Schema, Systems>::flipped
                                                     : no_parent)...}) {
            for (; c != no_parent; c = rows[c].parent) {
                first = c < first ? c : first;
                last = rows[c].subtree_end > last ? rows[c].subtree_end : last;
            }
        }
    }

private:
    template <class System>
    static RECS_INLINE bool is_skipped(const task& work) {
        return System::conditions::size != 0 && (work.running & bit<System>) == 0;
    }

    template <class System>
    static RECS_INLINE void classify(scene_core<Schema> scene, task& work, bool& after_flips,
                                     bool& scattered) {
        // An earlier system of the sweep may yet give this one its matches.
        if (after_flips || is_skipped<System>(work)) {
            return;
        }
        // Its records are as quick to walk as to classify.
        if (!system_traits<Schema, System>::cacheable) {
            after_flips = system_traits<Schema, System>::flips;
            return;
        }
        const match_cache::pattern pattern =
            traits::template cache<System>(scene).classify(pass<Schema, System>::matches(scene));
        if (pattern == match_cache::pattern::none) {
            work.active &= ~bit<System>;
        } else {
            after_flips = system_traits<Schema, System>::flips;
            scattered = scattered && pattern != match_cache::pattern::dense;
        }
    }

    // By reference, because a pass may point into itself.
    static RECS_INLINE void run_passes([[maybe_unused]] scene_core<Schema> scene,
                                       [[maybe_unused]] const task& work, pass<Schema, Systems>&&... passes) {
        if constexpr ((traits::flags & once) != 0) {
            (passes.call(0), ...);
        } else if constexpr ((traits::flags & observed) != 0) {
            (passes.visit_observed(), ...);
        } else if constexpr (traits::follows_tree) {
            (tree_walk<Schema, Systems>::run(scene, work, passes), ...);
        } else {
            if constexpr (traits::listable) {
                if (work.listed) {
                    list_walk<Schema, Systems...>::run(scene, work, passes...);
                    return;
                }
            }
            word_walk<Schema, Systems...>::run(scene, work, passes...);
        }
    }
};

}  // namespace recs::detail
