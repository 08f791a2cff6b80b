// Ticks the scene at a fixed rate, however long a frame takes. All calls of run() are in clock.cpp, because
// each source that makes one compiles the systems again.
#pragma once

#include "../showcase/show.h"
#include "recs/profile.h"
#include "scene.h"

namespace tanks {

class MeanTime {
public:
    void add(double milliseconds) {
        total_ += milliseconds;
        ++count_;
    }
    [[nodiscard]] double milliseconds() const { return count_ == 0 ? 0 : total_ / count_; }

private:
    double total_ = 0;
    double count_ = 0;
};

class Clock {
public:
    // Of a tick, and of a frame's Draw phase.
    MeanTime in_recs, in_box2d, in_watchers;

    explicit Clock(recs::profiler<Schema>& profiler) : profiler_{profiler} {}

    // Runs the ticks that are due, and then the Draw phase.
    void advance(Scene& scene, float seconds, recs::thread_pool& threads);

    // How far the time has got towards the next tick, from 0 to 1.
    [[nodiscard]] float moment() const { return lag_ / tick_seconds; }
    void reset() { lag_ = 0; }

private:
    recs::profiler<Schema>& profiler_;
    float lag_ = 0;
};

// For units that have just been made: puts their parts in place and counts them, and lets no time pass.
void settle(Scene& scene);

}  // namespace tanks
