#pragma once

#include "recs/scene.h"

namespace orbits {

struct [[recs::component]] Moon {
    float x = 1, y = 0;
};

[[recs::system]] inline void orbit(Moon& moon) {
    moon.x -= 0.1f * moon.y;
    moon.y += 0.1f * moon.x;
}

// Only pure systems are spread over threads.
struct [[recs::schema(entity_capacity = 100'000, pure)]] Schema {};

}  // namespace orbits
