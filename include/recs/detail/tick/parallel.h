// Spreads a wave over an executor's threads, when it has lately taken long enough to gain by it.
#pragma once

#include <cfenv>
#include <cstddef>
#include <cstdint>
#include <exception>

#include "recs/detail/base/clock.h"
#include "recs/detail/tick/lane.h"
#include "recs/detail/tick/sweep.h"
#include "recs/executor.h"

namespace recs::detail {

// Cuts a job into at most `most` lanes with equal numbers of candidate chunks, and says how many.
inline std::size_t divide(scene_tables tables, const sweep_job& job, std::size_t most, lane* lanes) {
    if (job.whole.active == 0) {
        return 0;
    }
    const auto for_each_chunk = [&](auto&& f) {
        for (std::size_t region = 0; region < words_for(job.whole.last_chunk); ++region) {
            for_each_bit(job.candidate_chunks(tables.base, job.whole.active, region), region, f);
        }
    };
    lanes[0].open(job, 0);
    std::size_t opened = 1;
    if (job.divisible) {
        std::uint64_t chunks = 0;
        for_each_chunk([&](std::size_t) { ++chunks; });
        std::uint64_t passed = 0;
        for_each_chunk([&](std::size_t chunk) {
            if (passed++ * most >= opened * chunks) {
                lanes[opened - 1].work.last_chunk = chunk;
                lanes[opened++].open(job, chunk);
            }
        });
    }
    return opened;
}

inline void run_lane(std::byte* base, lane& running, const std::fenv_t& callers_environment) noexcept {
    // Rounding and flush-to-zero modes belong to a thread, and must not depend on which one this is.
    std::fenv_t own_environment;
    std::fegetenv(&own_environment);
    std::fesetenv(&callers_environment);
    const std::int64_t start = now_nanoseconds();
    RECS_TRY {
        running.job->run(base, running.work);
    }
    RECS_CATCH_ALL {
        running.error = std::current_exception();
    }
    running.nanoseconds = now_nanoseconds() - start;
    std::fesetenv(&own_environment);
}

// Hands over what the lanes gathered, in slot order. Returns the time that they took in all.
inline std::int64_t join(lane* lanes, std::size_t count) {
    std::int64_t nanoseconds = 0;
    std::exception_ptr first_error;
    for (lane* done = lanes; done != lanes + count; ++done) {
        first_error = first_error ? first_error : done->error;
        done->error = nullptr;
        // The later lanes have flipped components too, so they are merged whatever happens to this one.
        RECS_TRY {
            done->outputs.merge(*done->job);
        }
        RECS_CATCH_ALL {
            first_error = first_error ? first_error : std::current_exception();
        }
        nanoseconds += done->nanoseconds;
    }
    if (first_error) {
        std::rethrow_exception(first_error);
    }
    return nanoseconds;
}

template <executor Executor>
class parallel_driver {
public:
    explicit parallel_driver(Executor& threads) : threads_{threads} {}

    template <class Schema, class First, class... Rest>
    RECS_INLINE void run(scene_core<Schema> scene, wave<First, Rest...>) const {
        constexpr bool can_divide =
            sweeper<Schema, First>::is_divisible && schema_layout<Schema>::layout.chunks > 1;
        if constexpr (sizeof...(Rest) == 0 && !can_divide) {
            sweeper<Schema, First>::run_whole(scene);
        } else {
            run_where_quickest<Schema, First, Rest...>(
                scene, scene.state().costs[sweeper<Schema, First>::first_position]);
        }
    }

private:
    // More lanes than threads, so that a thread with light chunks can take over from another.
    static constexpr std::size_t lanes_per_thread = 8;
    // Reading the clock costs as much as a small wave does, so one that stays on the caller is seldom timed.
    static constexpr unsigned runs_between_timings = 15;

    [[nodiscard]] std::int64_t threshold() const {
        if constexpr (requires { threads_.min_parallel_nanoseconds(); }) {
            return threads_.min_parallel_nanoseconds();
        } else {
            return default_min_parallel_nanoseconds;
        }
    }

    template <class Schema, class... Sweeps>
    void run_where_quickest(scene_core<Schema> scene, wave_cost& cost) const {
        if (cost.nanoseconds >= threshold() && threads_.concurrency() > 1) {
            const sweep_job jobs[] = {job_for<Schema, Sweeps>(scene)...};
            cost = {spread_wave(scene, jobs, cost, wave<Sweeps...>{}), 0};
            const sweep_job* done = jobs;
            (sweeper<Schema, Sweeps>::finish(scene, done++->whole), ...);
            return;
        }
        const bool timed = cost.untimed_runs == 0;
        const std::int64_t start = timed ? now_nanoseconds() : 0;
        (sweeper<Schema, Sweeps>::run_whole(scene), ...);
        if (timed) {
            cost = {now_nanoseconds() - start, runs_between_timings};
        } else {
            --cost.untimed_runs;
        }
    }

    template <class Schema, class... Sweeps>
    std::int64_t spread_wave(scene_core<Schema> scene, const sweep_job* jobs, wave_cost,
                             wave<Sweeps...>) const {
        return spread(scene.tables(), scene.state().lanes, jobs, sizeof...(Sweeps));
    }

    // Threads meet after each round of a tree, so they are woken only for the large ones.
    template <class Schema, class System>
        requires system_traits<Schema, System>::follows_tree
    std::int64_t spread_wave(scene_core<Schema> scene, const sweep_job* whole, wave_cost last,
                             wave<sweep<System>>) const {
        using walk = tree_walk<Schema, System>;
        const double holders = present_count(scene.tables(), System::tree_order::link);
        std::int64_t nanoseconds = 0;
        for (index step = 0; step <= deep_round; ++step) {
            const index size = walk::size_of_step(scene, step);
            if (size != 0 || !walk::has_only_holders(step)) {
                sweep_job job = *whole;
                job.whole.first_step = step;
                job.whole.last_step = step + 1;
                job.divisible = walk::can_divide(step) && static_cast<double>(last.nanoseconds) * size >=
                                                              static_cast<double>(threshold()) * holders;
                nanoseconds += spread(scene.tables(), scene.state().lanes, &job, 1);
            }
        }
        return nanoseconds;
    }

    template <class Schema, class Sweep>
    static sweep_job job_for(scene_core<Schema> scene) {
        using runner = sweeper<Schema, Sweep>;
        sweep_job job{runner::run,          runner::candidate_chunks, runner::make_task(scene),
                      runner::is_divisible, runner::system_count,     runner::output_count};
        runner::cover_flips(job.first_flipped, job.last_flipped);
        return job;
    }

    RECS_NOINLINE std::int64_t spread(scene_tables tables, object_pool<lane>& room, const sweep_job* jobs,
                                      std::size_t count) const {
        const std::size_t most = lanes_per_thread * static_cast<std::size_t>(threads_.concurrency());
        lane* const lanes = room.at_least(most * count);
        std::size_t used = 0;
        for (std::size_t i = 0; i < count; ++i) {
            used += divide(tables, jobs[i], most, lanes + used);
        }
        std::fenv_t environment;
        std::fegetenv(&environment);
        const auto run_one = [&](std::size_t i) noexcept { run_lane(tables.base, lanes[i], environment); };
        if (used == 1) {
            run_one(0);
        } else if (used > 1) {
            threads_.parallel_for(used, run_one);
        }
        return join(lanes, used);
    }

    Executor& threads_;
};

}  // namespace recs::detail
