#include "clock.h"

namespace tanks {

using showcase::milliseconds_of;

// A machine that cannot keep up plays slowly, where catching up would make it slower still.
constexpr float longest_frame = 0.1F;

void Clock::advance(Scene& scene, float seconds, recs::thread_pool& threads) {
    const auto run = [&](Phase first, Phase last) {
        return milliseconds_of([&] { profiler_.run(scene, first, last, threads); });
    };
    lag_ += std::min(seconds, longest_frame);
    while (lag_ >= tick_seconds) {
        lag_ -= tick_seconds;
        const double before = run(Phase::Command, Phase::Decide);
        in_box2d.add(run(Phase::Physics, Phase::Physics));
        const double after = run(Phase::Fight, Phase::Tidy);
        in_recs.add(before + after + milliseconds_of([&] { profiler_.end_tick(scene); }));
    }
    in_watchers.add(run(Phase::Draw, Phase::Draw));
}

void settle(Scene& scene) {
    scene.run<ride>();
    scene.run<locate>();
    scene.run<clear_census>();
    scene.run<take_census>();
    scene.pack();
}

}  // namespace tanks
