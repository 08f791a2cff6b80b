// Spreads a wave over an executor's threads, when it has lately taken long enough to gain by it.
#pragma once

#include <cfenv>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>

#include "recs/detail/base/clock.h"
#include "recs/detail/scene/lane.h"
#include "recs/detail/tick/sweep.h"
#include "recs/executor.h"

namespace recs::detail {

// A sweep, as far as dividing it needs to know.
struct divisible_job {
    kernel run;
    word (*candidate_chunks)(std::byte* base, unsigned active, std::size_t region);
    task whole;
    bool divisible;
    component_id first_flipped = no_parent;
    component_id last_flipped = 0;
};

inline void open_lane(lane& opened, const divisible_job& job, std::size_t first_chunk) {
    opened.run = job.run;
    opened.work = opened.whole = job.whole;
    opened.work.first_chunk = first_chunk;
    opened.first_flipped = job.first_flipped;
    opened.last_flipped = job.last_flipped;
    // The padding keeps two lanes' flip_counts off one cache line.
    const std::size_t flip_counts =
        job.last_flipped == 0 ? 0 : job.last_flipped + cache_line / sizeof(flip_count);
    while (opened.flip_counts.size() < flip_counts) {
        *opened.flip_counts.extend(1) = {};
    }
    opened.work.flip_counts = opened.flip_counts.data();
    opened.work.queues = opened.queues;
}

// Cuts a job into at most `most` lanes with equal numbers of candidate chunks, and says how many.
inline std::size_t divide(scene_tables tables, const divisible_job& job, std::size_t most, lane* lanes) {
    if (job.whole.active == 0) {
        return 0;
    }
    const auto for_each_chunk = [&](auto&& f) {
        for (std::size_t region = 0; region < tables.layout->regions; ++region) {
            for_each_bit(job.candidate_chunks(tables.base, job.whole.active, region), region, f);
        }
    };
    open_lane(lanes[0], job, 0);
    std::size_t opened = 1;
    if (job.divisible) {
        std::uint64_t chunks = 0;
        for_each_chunk([&](std::size_t) { ++chunks; });
        std::uint64_t passed = 0;
        for_each_chunk([&](std::size_t chunk) {
            if (passed++ * most >= opened * chunks) {
                lanes[opened - 1].work.last_chunk = chunk;
                open_lane(lanes[opened++], job, chunk);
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
        running.run(base, running.work);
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
        for (component_id c = done->first_flipped; c < done->last_flipped; ++c) {
            done->whole.flip_counts[c].sets += std::exchange(done->flip_counts[c].sets, 0U);
            done->whole.flip_counts[c].resets += std::exchange(done->flip_counts[c].resets, 0U);
        }
        for (std::size_t i = 0; i < sweep_limit; ++i) {
            if (!done->queues[i].empty()) {
                done->whole.queues[i].take_from(done->queues[i]);
            }
        }
        first_error = first_error ? first_error : done->error;
        done->error = nullptr;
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
            const divisible_job jobs[] = {job_for<Schema, Sweeps>(scene)...};
            cost = {spread(scene.tables(), scene.state().lanes, jobs, sizeof...(Sweeps)), 0};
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

    template <class Schema, class Sweep>
    static divisible_job job_for(scene_core<Schema> scene) {
        using runner = sweeper<Schema, Sweep>;
        divisible_job job{runner::run, runner::candidate_chunks, runner::make_task(scene),
                          runner::is_divisible};
        runner::cover_flips(job.first_flipped, job.last_flipped);
        return job;
    }

    RECS_NOINLINE std::int64_t spread(scene_tables tables, lane_set& room, const divisible_job* jobs,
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
