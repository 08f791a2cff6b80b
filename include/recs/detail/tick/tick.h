// The order of a tick: deferred commands, each group and its commands, then the transients, and last
// the moves of a packed scene.
//
// A driver decides how each wave is run: driver.run(scene, wave<...>{}).
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/playback.h"
#include "recs/detail/tick/sweep.h"
#include "recs/detail/tick/visit_estimate.h"

namespace recs::detail {

struct serial_driver {
    template <class Schema, class... Sweeps>
    RECS_INLINE void run(scene_core<Schema> scene, wave<Sweeps...>) const {
        (sweeper<Schema, Sweeps>::run_whole(scene), ...);
    }
};

// By the groups' values, both ends included.
struct group_span {
    std::int64_t first = INT64_MIN;
    std::int64_t last = INT64_MAX;

    [[nodiscard]] bool contains(std::int64_t value) const { return first <= value && value <= last; }
};

struct group_start {
    std::int64_t value;
    std::size_t first_position;

    template <std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
    constexpr explicit group_start(group<Value, First, Last, Waves...>)
        : value{Value}, first_position{First} {}
};

template <class... Groups>
constexpr group_start last_group(list<Groups...>) {
    constexpr group_start starts[] = {group_start{Groups{}}...};
    return starts[sizeof...(Groups) - 1];
}

template <class Schema>
class tick {
public:
    explicit tick(scene_core<Schema> scene) : scene_{scene} {}

    template <class Driver>
    void run(Driver&& driver, group_span groups) const {
        guarded("run", [&] {
            // Where end_tick() is never called, as in a paused game, they would pile up.
            if (groups.contains(last.value)) {
                apply_queues(last.first_position, schema<Schema>::system_count);
            }
            apply(scene_.state().deferred);
            apply_from_hooks();
            run_groups(driver, groups, typename schema<Schema>::schedule{});
        });
    }

    void end() const {
        guarded("end_tick", [&] {
            reset_transients();
            // Only the last group's are left.
            apply_queues(last.first_position, schema<Schema>::system_count);
            apply_from_hooks();
            if constexpr (packed_schema<Schema>) {
                scene_.state().packing.end_tick(scene_, visit_estimate<Schema>{scene_});
            }
        });
    }

    void flush() const {
        scene_.check_idle("flush");
        apply(scene_.state().deferred);
        apply_from_hooks();
    }

private:
    static constexpr group_start last = last_group(typename schema<Schema>::schedule{});

    template <class Step>
    RECS_INLINE void guarded(const char* call, Step&& step) const {
        scene_.check_idle(call);
        const scoped_flag inside{scene_.state().ticking};
        RECS_TRY {
            step();
        }
        RECS_CATCH_ALL {
            scene_.state().drop_commands();
            reset_transients();
            RECS_RETHROW;
        }
    }

    template <class Driver, class... Groups>
    RECS_INLINE void run_groups(Driver& driver, group_span wanted, list<Groups...>) const {
        in_order{(run_group(driver, wanted, Groups{}), 0)...};
    }

    template <class Driver, std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
    RECS_INLINE void run_group([[maybe_unused]] Driver& driver, group_span wanted,
                               group<Value, First, Last, Waves...>) const {
        if (wanted.contains(Value)) {
            in_order{(run_wave(driver, scene_, Waves{}), 0)...};
            if constexpr (Value != last.value) {
                apply_queues(First, Last);
                apply_from_hooks();
            }
        }
    }

    // A function of its own, because compile time grows faster than a function does.
    template <class Driver, class Wave>
    RECS_NOINLINE static void run_wave(Driver& driver, scene_core<Schema> scene, Wave) {
        driver.run(scene, Wave{});
    }

    RECS_INLINE void apply(command_queue& queue) const {
        if (!queue.empty()) {
            playback<Schema>::apply(scene_, queue);
        }
    }

    RECS_INLINE void apply_queues([[maybe_unused]] std::size_t first,
                                  [[maybe_unused]] std::size_t end) const {
        if constexpr (schema<Schema>::queues_commands) {
            for (std::size_t position = first; position < end; ++position) {
                apply(scene_.state().queues[position]);
            }
        }
    }

    RECS_INLINE void apply_from_hooks() const {
        if constexpr (hook_caller<Schema>::queues_commands) {
            playback<Schema>::apply_from_hooks(scene_);
        }
    }

    void reset_transients() const { reset_each(typename schema<Schema>::transients{}); }

    template <component_id... Transients>
    void reset_each(ids<Transients...>) const {
        in_order{(present_count(scene_.tables(), Transients) != 0
                      ? slot_flips{scene_}.reset_everywhere(Transients)
                      : void(),
                  0)...};
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
