// What happens on the calling thread just before a system's sweep, and just after it.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/scene/events/event_flow.h"
#include "recs/detail/tick/system_traits.h"

namespace recs::detail {

template <class Schema, class System>
class bookends {
public:
    // Whether the system is to run.
    static RECS_INLINE bool begin([[maybe_unused]] scene_core<Schema> scene) {
        const bool runs = ask(scene, typename System::conditions{});
        gather(scene, runs);
        return runs;
    }

    // Brings its records up to date. A second call before end() does no more.
    static RECS_INLINE void gather([[maybe_unused]] scene_core<Schema> scene, bool runs) {
        open_readers(scene, runs, typename System::own_readers{});
        if constexpr (!traits::cacheable) {
            // Hooks may have been lent some since the run began.
            loans{scene}.settle();
            scene.state().caches[System::position].forget();
        }
    }

    static RECS_INLINE void end(scene_core<Schema> scene, bool has_run) {
        close_readers(scene, typename System::own_readers{});
        if (!has_run) {
            return;
        }
        // Before its records are emptied, so that its own writes do not wake it.
        if constexpr ((System::flags & divisible) == 0) {
            loans{scene}.settle();
        }
        clear_watches(scene, typename System::more_terms{});
        hand_over(scene, typename traits::outputs{});
    }

private:
    using traits = system_traits<Schema, System>;

    template <class... Conditions>
    static RECS_INLINE bool ask([[maybe_unused]] scene_core<Schema> scene, list<Conditions...>) {
        return (
            caller<typename Conditions::signature>::template call<Conditions>(call_site<Schema>{scene}, 0) &&
            ...);
    }

    template <index... Readers>
    static RECS_INLINE void open_readers([[maybe_unused]] scene_core<Schema> scene,
                                         [[maybe_unused]] bool runs, ids<Readers...>) {
        (event_flow<Schema>{scene}.template open<Readers>(runs), ...);
    }

    template <index... Readers>
    static RECS_INLINE void close_readers([[maybe_unused]] scene_core<Schema> scene, ids<Readers...>) {
        (event_flow<Schema>{scene}.close(Readers), ...);
    }

    template <class... Terms>
    static RECS_INLINE void clear_watches([[maybe_unused]] scene_tables tables, list<Terms...>) {
        (clear_watch(tables, Terms{}), ...);
    }

    template <index Watch>
    static RECS_INLINE void clear_watch(scene_tables tables, watching<Watch>) {
        record{tables, Watch}.clear();
    }

    static RECS_INLINE void clear_watch(scene_tables, auto) {}

    template <class... Outputs>
    static RECS_INLINE void hand_over([[maybe_unused]] scene_core<Schema> scene, list<Outputs...>) {
        (argument<Outputs>::hand_over(
             scene, scene.state().outputs[System::first_output + position_of<Outputs, Outputs...>()]),
         ...);
    }
};

}  // namespace recs::detail
