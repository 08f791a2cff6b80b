// The balls of recs_balls without a window: how long does a tick take?
#include <algorithm>
#include <array>
#include <chrono>
#include <cinttypes>
#include <cstdio>

#include "balls.recs.h"
#include "recs/profile.h"
#include "recs/thread_pool.h"

namespace {

void print_schedule(recs::scene<balls::Schema>& scene) {
    recs::profiler<balls::Schema> profiler;
    profiler.run(scene);
    std::puts("The schedule, where + joins systems that share one sweep over memory:");
    for (const recs::sweep_profile& sweep : profiler.sweeps()) {
        std::printf("  %s  (%" PRIu64 " entities)\n", sweep.name.c_str(), sweep.entities);
    }
    std::puts("");
}

void time_ticks(recs::scene<balls::Schema>& scene, recs::thread_pool& pool) {
    std::array<double, 31> milliseconds{};
    for (double& tick : milliseconds) {
        const auto start = std::chrono::steady_clock::now();
        scene.run(pool);
        tick = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(milliseconds);
    const double median = milliseconds[milliseconds.size() / 2];
    std::printf("%zu thread%s: %.2f ms a tick, %.2f ns a ball\n", pool.concurrency(),
                pool.concurrency() == 1 ? "" : "s", median, median * 1e6 / scene.size());
}

}  // namespace

int main() {
    recs::scene<balls::Schema> scene;
    balls::fill(scene, 1);
    std::printf("%u balls bounce in a box.\n\n", scene.size());
    print_schedule(scene);

    recs::thread_pool one{1};
    time_ticks(scene, one);
    if (recs::thread_pool all; all.concurrency() > 1) {
        time_ticks(scene, all);
    }
}
