// What a packed scene spends in end_tick(), where its entities move, beside what its systems take.
#pragma once

#include <array>
#include <chrono>
#include <limits>

#include "harness.h"
#include "twin.h"

namespace bench {

class quickest_time {
public:
    template <class Work>
    void measure(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        seconds_ = std::min(seconds_, taken.count());
    }

    [[nodiscard]] double seconds() const { return seconds_; }

private:
    double seconds_ = std::numeric_limits<double>::infinity();
};

// A contender that has change() alters its scene before each tick, and so never settles.
template <class Contender, class... Arguments>
void record_moving_cost(const std::string& row, Arguments... arguments) {
    constexpr bool changes = requires(Contender& contender) { contender.change(); };
    constexpr int replays = 3;        // Each makes the same moves, so a tick's quickest is free of noise.
    constexpr int idle_calls = 1000;  // One takes less time than reading the clock.
    std::array<quickest_time, settling_ticks> systems;
    std::array<quickest_time, settling_ticks> ends;
    quickest_time idle_ends;
    for (int replay = 0; replay < replays; ++replay) {
        Contender contender(arguments...);
        for (std::size_t tick = 0; tick < systems.size(); ++tick) {
            if constexpr (changes) {
                contender.change();
            }
            systems[tick].measure([&] { contender.scene.run(group::only, group::only); });
            ends[tick].measure([&] { contender.scene.end_tick(); });
        }
        idle_ends.measure([&] {
            for (int call = 0; call < idle_calls; ++call) {
                contender.scene.end_tick();
                benchmark::ClobberMemory();
            }
        });
    }
    double worst = 0;
    for (std::size_t tick = 0; tick < systems.size(); ++tick) {
        worst = std::max(worst, ends[tick].seconds() / systems[tick].seconds());
    }
    const std::string scene = row.substr(0, row.size() - 1);
    record("Worst `end_tick` over its tick's systems: " + scene, worst, 0.5);
    if constexpr (!changes) {
        const double idle = idle_ends.seconds() / idle_calls;
        record("Share of `end_tick` in a settled tick: " + scene, idle / (idle + systems.back().seconds()),
               0.01);
    }
}

}  // namespace bench
