// Systems create and destroy entities through commands, which are applied when their group ends.
#pragma once

#include "recs/scene.h"

namespace guns {

struct [[recs::component]] Position {
    int x = 0;
};

struct [[recs::component]] Gun {
    int rounds = 3;
    recs::entity last_shot;
};

struct [[recs::component]] Bullet {
    int range = 20;
};

// The parameter lists the components that its commands may name.
[[recs::system]] inline void fire(Gun& gun, const Position& position, recs::entity self,
                                  recs::commands<Position, Bullet, Gun>& commands) {
    // The handle is provisional. It turns into the real one, here in the gun, when the bullet is created.
    gun.last_shot = commands.create(position, Bullet{});
    if (--gun.rounds == 0) {
        commands.reset<Gun>(self);
    }
}

[[recs::system]] inline void fly(Bullet& bullet, Position& position, recs::entity self,
                                 recs::commands<>& commands) {
    position.x += 10;
    bullet.range -= 10;
    if (bullet.range <= 0) {
        commands.destroy(self);
    }
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace guns
