#pragma once

#include "recs/scene.h"

namespace game {

struct [[recs::component]] Health {
    float points = 100;
};

struct [[recs::component]] Poison {
    float per_tick = 0;
};

[[recs::system]] inline void suffer(Health& health, const Poison& poison) {
    health.points -= poison.per_tick;
}

struct [[recs::schema(entity_capacity = 1000)]] Schema {};

}  // namespace game
