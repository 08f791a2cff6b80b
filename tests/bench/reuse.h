// Units that pick up statuses, die and are replaced.
#pragma once

#include "recs/scene.h"

namespace reuse {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 2;
};

struct [[recs::component]] Burning {
    float seconds = 1, strength = 1;
};
struct [[recs::component]] Slowed {
    float seconds = 1, strength = 1;
};
struct [[recs::component(fresh)]] FreshBurning {
    float seconds = 1, strength = 1;
};
struct [[recs::component(fresh)]] FreshSlowed {
    float seconds = 1, strength = 1;
};

struct [[recs::schema(entity_capacity = 1 << 20)]] Schema {};

}  // namespace reuse

namespace boundless {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};

struct [[recs::schema(entity_capacity = 1 << 30)]] Schema {};

}  // namespace boundless
