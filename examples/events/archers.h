// Events carry messages between systems. An entity can get any number of them in one tick.
#pragma once

#include <cstdio>

#include "recs/scene.h"

namespace archers {

struct [[recs::component]] Archer {
    recs::entity target;
    int damage = 0;
};

struct [[recs::component]] Health {
    int points = 10;
};

struct [[recs::event]] Hit {
    int damage = 0;
};

struct [[recs::event]] Fell {};

[[recs::system]] inline void shoot(const Archer& archer, recs::send<Hit>& hits) {
    hits.to(archer.target, {archer.damage});
}

// It waits for shoot(), and is called only for an entity that was hit.
[[recs::system]] inline void suffer(recs::entity self, Health& health, recs::inbox<Hit> hits,
                                    recs::send<Fell>& falls, recs::commands<>& later) {
    for (const Hit& hit : hits) {
        health.points -= hit.damage;
        std::printf("  a hit of %d leaves %d\n", hit.damage, health.points);
    }
    if (health.points <= 0) {
        falls.to(self);
        later.destroy(self);
    }
}

// Each reader gets every event, so this one takes nothing from suffer().
[[recs::system, recs::once]] inline void count_arrows(recs::events<Hit> hits) {
    std::printf("  %zu arrows flew\n", hits.size());
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace archers
