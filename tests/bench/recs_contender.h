// Registers a contender that holds a `scene`, in whichever kind of schema this file is compiled for.
#pragma once

#include "harness.h"
#include "moving_cost.h"
#include "twin.h"

namespace bench {

#ifdef BENCH_PACKED_SCHEMA
constexpr bool packed_schema = true;
#else
constexpr bool packed_schema = false;
#endif

constexpr const char* recs_name = packed_schema ? "packed_schema" : "recs";

// The sum of weight(value) over these components.
template <class... Cs, class Scene>
double weigh(Scene& scene) {
    double sum = 0;
    (scene.template view<const Cs>().each([&](const Cs& value) { sum += weight(value); }), ...);
    return sum;
}

// One tick short, because add() takes a step before it starts the clock.
template <class Contender>
struct settled : Contender {
    template <class... Arguments>
    explicit settled(Arguments... arguments) : Contender(arguments...) {
        for (int tick = 1; tick < settling_ticks; ++tick) {
            this->step();
        }
    }
};

// For a contender whose step is a tick.
template <class Contender, class... Arguments>
void add_ticks(const std::string& row, Arguments... arguments) {
    if constexpr (packed_schema) {
        add<settled<Contender>>(row + recs_name, arguments...);
        add_measurement("moving/" + row + recs_name,
                        [=] { record_moving_cost<Contender>(row, arguments...); });
    } else {
        add<Contender>(row + recs_name, arguments...);
    }
}

}  // namespace bench
