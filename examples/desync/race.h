// A checksum says that two peers have drifted apart, and recs::differences says where.
#pragma once

#include "recs/scene.h"

namespace race {

struct [[recs::component]] Car {
    int position = 0;
    int speed = 0;
};

// Each player's own, so checksums leave it out.
struct [[recs::resource(saved = false)]] Settings {
    bool shows_puddles = true;
};

// The bug: a setting for drawing decides what happens in the game.
[[recs::system]] inline void drive(Car& car, const Settings& settings) {
    car.position += car.speed;
    if (settings.shows_puddles && car.position == 12) {
        --car.speed;
    }
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace race
