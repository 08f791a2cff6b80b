#pragma once

#include <cstdio>

#include "recs/scene.h"

namespace fire {

enum class Phase { Simulate, Report };

struct [[recs::component]] Fuel {
    int left = 3;
};

struct [[recs::component]] Burning {};

[[recs::system]] inline void burn(Fuel& fuel, const Burning&) {
    fuel.left -= 1;
}

[[recs::system(Phase::Report)]] inline void report(recs::index log, const Fuel& fuel) {
    if (fuel.left == 0) {
        std::printf("log %u has burnt out\n", log);
    }
}

struct [[recs::schema(entity_capacity = 100, group_enum = Phase)]] Schema {};

}  // namespace fire
