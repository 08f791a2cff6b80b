// Missiles that each send one hit to their target.
#pragma once

#include "recs/scene.h"

namespace events {

struct [[recs::component]] Health {
    float points = 0, armour = 0.5F;
};
struct [[recs::component]] Missile {
    recs::entity target;
    float damage = 1;
};
struct [[recs::event]] Hit {
    float damage = 0;
};

inline double weight(const Health& health) {
    return health.points;
}

inline void take(Health& health, const Hit& hit) {
    health.points -= hit.damage * health.armour;
}

[[recs::system]] inline void strike(const Missile& missile, recs::send<Hit>& hits) {
    hits.to(missile.target, {missile.damage});
}

[[recs::system]] inline void suffer(Health& health, recs::inbox<Hit> hits) {
    for (const Hit& hit : hits) {
        take(health, hit);
    }
}

struct [[recs::schema(entity_capacity = 1 << 21, pure)]] Schema {};

}  // namespace events
