// The order of a tick: deferred commands, each group and its commands, then the transients, and last
// the moves of a packed scene.
//
// A driver decides how each wave is run: driver.run(scene, wave<...>{}).
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/playback.h"
#include "recs/detail/tick/find_system.h"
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
    bool ends_tick = false;  // end_tick() follows in the same call.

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
            begin_run(last.first_position,
                      groups.contains(last.value) ? schema<Schema>::system_count : last.first_position);
            run_groups(driver, groups, typename schema<Schema>::schedule{});
        });
    }

    template <auto Function, class Driver>
    void run_one(Driver&& driver) const {
        using schedule = typename schema<Schema>::schedule;
        static_assert(system_finder<Function>::template is_in<schedule>(),
                      "recs: run<f>() takes a function that is a system of the scene's schema");
        const auto run_system = [&]<class System>(System) {
            guarded("run", [&] {
                begin_run(System::position, System::position + 1);
                run_wave(driver, scene_, wave<sweep<System>>{});
                apply_queues(System::position, System::position + 1);
                apply_from_hooks();
                events().post_outboxes(true);
            });
        };
        system_finder<Function>::visit(schedule{}, run_system);
    }

    void end() const {
        guarded("end_tick", [&] {
            events().post_outboxes(false);
            reset_transients();
            // Only the last group's are left.
            apply_queues(last.first_position, schema<Schema>::system_count);
            apply_from_hooks();
            events().post_outboxes(true);
            if constexpr (packed_schema<Schema>) {
                scene_.state().packing.end_tick(scene_, visit_estimate<Schema>{scene_});
            }
            events().end_tick();
        });
    }

    void flush() const {
        scene_.check_idle("flush");
        apply(scene_.state().deferred);
        apply_from_hooks();
    }

private:
    static constexpr group_start last = last_group(typename schema<Schema>::schedule{});

    [[nodiscard]] RECS_INLINE event_flow<Schema> events() const { return event_flow<Schema>{scene_}; }

    // It first applies what the systems in [first, end) left queued.
    RECS_INLINE void begin_run(std::size_t first, std::size_t end) const {
        loans{scene_}.settle();
        events().begin_run();
        apply_queues(first, end);
        apply(scene_.state().deferred);
        apply_from_hooks();
        reached_holders{scene_}.begin_run();
        events().begin_groups();
    }

    RECS_COLD void abandon() const {
        for (object_list& output : scene_.state().outputs) {
            output.clear();
        }
        events().abandon_tick();
        try_to_undo([&] { handle_rewrites<Schema>::abandon(scene_); });
        scene_.state().drop_commands();
        reset_transients();
    }

    template <class Step>
    RECS_INLINE void guarded(const char* call, Step&& step) const {
        scene_.check_idle(call);
        scene_.state().rebind_events();
        const scoped_flag inside{scene_.state().ticking};
        RECS_TRY {
            step();
        }
        RECS_CATCH_ALL {
            abandon();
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
            events().post_outboxes(true);
            if constexpr (Value == last.value) {
                wanted.ends_tick ? void() : events().end_last_group();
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
