// A frame of seven small systems. Sparks only move, rocks also spin, and ships have everything.
#pragma once

#include "twin.h"

namespace BENCH_TWIN frame {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::component]] Velocity {
    float x = 0, y = 0;
};
struct [[recs::component]] Spin {
    float angle = 0, rate = 1;
};
struct [[recs::component]] Thrust {
    float x = 1, y = 2;
};
struct [[recs::component]] Health {
    float points = 50, shield = 10;
};
struct [[recs::component]] Slowed {
    float x = 0.5F, y = 0.5F;
};
struct [[recs::component]] Runner {};

struct [[recs::resource]] World {
    float seconds = 1.0F / 60, wind = 3, gravity = -10, edge = 1000;
};

[[recs::system]] inline void fall(Velocity& velocity, const World& world) {
    velocity.x += world.wind * world.seconds;
    velocity.y += world.gravity * world.seconds;
}

[[recs::system]] inline void push(Velocity& velocity, const Thrust& thrust, const World& world) {
    velocity.x += thrust.x * world.seconds;
    velocity.y += thrust.y * world.seconds;
}

[[recs::system]] inline void drag(Velocity& velocity) {
    velocity.x *= 0.99F;
    velocity.y *= 0.99F;
}

[[recs::system]] inline void move(Position& position, const Velocity& velocity, const World& world) {
    position.x += velocity.x * world.seconds;
    position.y += velocity.y * world.seconds;
}

[[recs::system, recs::after(move)]] inline void confine(Position& position, const World& world) {
    const float edge = world.edge;
    position.x = position.x < edge ? position.x : edge;
    position.y = position.y < edge ? position.y : edge;
}

[[recs::system]] inline void turn(Spin& spin, const World& world) {
    spin.angle += spin.rate * world.seconds;
}

[[recs::system]] inline void heal(Health& health, const World& world) {
    health.points += (100 - health.points) * world.seconds;
    health.shield += (20 - health.shield) * world.seconds;
}

// These two match nothing except in the benchmark of a status.
[[recs::system, recs::after(move)]] inline void slow(Velocity& velocity, const Slowed& slowed) {
    velocity.x *= slowed.x;
    velocity.y *= slowed.y;
}

[[recs::system, recs::after(move)]] inline void hurry(Velocity& velocity, const Runner&, Slowed&&) {
    velocity.x += 0.125F;
    velocity.y += 0.25F;
}

struct [[BENCH_SCHEMA(entity_capacity = 1 << 23, pure)]] Schema {};

}  // namespace BENCH_TWIN frame
