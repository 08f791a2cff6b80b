// The time and entity count of each sweep. Only ticks that go through a profiler pay for it.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <type_traits>
#include <vector>

#include "recs/detail/base/clock.h"
#include "recs/detail/tick/profile_log.h"
#include "recs/scene.h"

namespace recs {

// Call profiler.run(scene, ...) in place of scene.run(...). The results of the tick are the same.
template <class Schema>
class profiler {
public:
    // The trace keeps the latest `trace_limit` events, so that a profiler can stay on for good.
    explicit profiler(std::size_t trace_limit = 100'000) : log_{trace_limit} {
        list_sweeps(typename detail::schema<Schema>::schedule{});
    }

    void run(scene<Schema>& target) {
        run_groups(target, detail::serial_driver{}, {.ends_tick = true});
        end_tick(target);
    }

    template <executor Executor>
    void run(scene<Schema>& target, Executor&& threads) {
        run_groups(target, detail::parallel_driver<std::remove_reference_t<Executor>>{threads},
                   {.ends_tick = true});
        end_tick(target);
    }

    template <class Group>
    void run(scene<Schema>& target, Group first, Group last) {
        run_groups(target, detail::serial_driver{}, detail::groups_between<Schema>(first, last));
    }

    template <class Group, executor Executor>
    void run(scene<Schema>& target, Group first, Group last, Executor&& threads) {
        run_groups(target, detail::parallel_driver<std::remove_reference_t<Executor>>{threads},
                   detail::groups_between<Schema>(first, last));
    }

    void end_tick(scene<Schema>& target) {
        const std::int64_t start = detail::now_nanoseconds();
        target.end_tick();
        log_.add_span(detail::timed_call::end_tick, start, detail::now_nanoseconds());
    }

    // In the order of the tick.
    [[nodiscard]] const std::vector<sweep_profile>& sweeps() const { return log_.sweeps(); }

    void write_table(std::ostream& out) const { log_.write_table(out); }

    // Chrome's trace format, which ui.perfetto.dev opens.
    void write_trace(std::ostream& out) const { log_.write_trace(out); }

    void clear() { log_.clear(); }

private:
    // Runs the sweeps of a wave one after another, so that each has a time of its own.
    template <class Inner>
    struct timing_driver {
        Inner& inner;
        profiler& owner;

        template <class... Sweeps>
        void run(detail::scene_core<Schema> core, detail::wave<Sweeps...>) const {
            (run_sweep(core, Sweeps{}), ...);
        }

        template <class... Systems>
        void run_sweep(detail::scene_core<Schema> core, detail::sweep<Systems...> sweep) const {
            const bool runs_once = ((Systems::flags | ...) & detail::once) != 0;
            // Matches can be counted only once events have been sorted, which is part of the sweep's time.
            const std::int64_t before = detail::now_nanoseconds();
            (detail::bookends<Schema, Systems>::gather(core, true), ...);
            const std::int64_t gathering = detail::now_nanoseconds() - before;
            const std::size_t entities =
                runs_once ? 0 : count_union(core.tables(), detail::pass<Schema, Systems>::matches(core)...);
            const std::int64_t start = detail::now_nanoseconds() - gathering;
            inner.run(core, detail::wave<decltype(sweep)>{});
            owner.log_.add_run(owner.sweep_at_[std::min({Systems::position...})], start,
                               detail::now_nanoseconds(), entities);
        }
    };

    template <class... Queries>
    static std::size_t count_union(detail::scene_tables tables, const Queries&... queries) {
        std::size_t total = 0;
        for (std::size_t region = 0; region < tables.layout->regions; ++region) {
            detail::for_each_bit((queries.candidate_chunks(region) | ...), region, [&](std::size_t chunk) {
                detail::for_each_bit((queries.candidate_words(chunk) | ...), chunk, [&](std::size_t w) {
                    total += detail::population((queries.matches(w) | ...));
                });
            });
        }
        return total;
    }

    template <class Driver>
    void run_groups(scene<Schema>& target, Driver driver, detail::group_span groups) {
        const std::int64_t start = detail::now_nanoseconds();
        detail::tick{detail::core_of(target)}.run(timing_driver<Driver>{driver, *this}, groups);
        log_.add_span(detail::timed_call::run, start, detail::now_nanoseconds());
    }

    template <template <class...> class List, class... Parts>
    void list_sweeps(List<Parts...>) {
        detail::in_order{(list_sweeps(Parts{}), 0)...};
    }

    template <std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
    void list_sweeps(detail::group<Value, First, Last, Waves...>) {
        list_sweeps(detail::list<Waves...>{});
    }

    template <class... Systems>
    void list_sweeps(detail::sweep<Systems...>) {
        sweep_at_.insert(sweep_at_.end(), sizeof...(Systems), log_.sweeps().size());
        log_.add_sweep({Systems::name...});
    }

    detail::profile_log log_;
    std::vector<std::size_t> sweep_at_;  // By a system's position.
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
