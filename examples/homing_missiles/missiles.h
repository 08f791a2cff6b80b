// A missile keeps a handle to its target and looks it up through a view, so it notices when the
// target is gone, even if another entity has taken the slot.
#pragma once

#include <algorithm>
#include <cstdio>

#include "recs/scene.h"

namespace missiles {

struct [[recs::component]] Ship {
    int position = 0;
};

struct [[recs::component]] Missile {
    char name = '?';
    int position = 0;
    recs::entity target;
};

[[recs::system]] inline void sail(Ship& ship) {
    ship.position += 1;
}

// The view reads Ship, so this runs after sail().
[[recs::system]] inline void home(Missile& missile, recs::entity self, recs::view<const Ship> ships,
                                  recs::commands<>& commands) {
    const Ship* const ship = ships.try_get<Ship>(missile.target);
    if (ship == nullptr) {
        std::printf("%c has lost its target\n", missile.name);
        commands.destroy(self);
        return;
    }
    missile.position += std::clamp(ship->position - missile.position, -4, 4);
    if (missile.position == ship->position) {
        std::printf("%c hits at %d\n", missile.name, missile.position);
        commands.destroy(missile.target);
        commands.destroy(self);
    } else {
        std::printf("%c is at %d\n", missile.name, missile.position);
    }
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace missiles
