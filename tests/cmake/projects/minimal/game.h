#pragma once

#include "recs/scene.h"

namespace game {

constexpr unsigned capacity = 100;

struct [[recs::component]] Health {
    int points = 100;
};

[[recs::system]] inline void suffer(Health& health) {
    health.points -= 4;
}

#include "extra.h"

struct [[recs::schema(entity_capacity = capacity)]] Schema {};

}  // namespace game
