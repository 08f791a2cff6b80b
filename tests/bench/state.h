// The scene that is captured, restored, saved and loaded: 32 bytes for each entity.
#pragma once

#include "recs/scene.h"

namespace state {

struct [[recs::component]] Position {
    float x = 0, y = 0, z = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 2, z = 3;
};
struct [[recs::component]] Health {
    int points = 100;
    float armour = 0.5F;
};

struct [[recs::schema(entity_capacity = 1 << 20)]] Schema {};

inline constexpr recs::index rollback_entities = 100'000;

}  // namespace state
