// Unit types come from files. Each file is read into a prefab, so a new type needs no code.
#pragma once

#include "recs/scene.h"

namespace units {

enum class Ammo { Bullet, Shell };

struct [[recs::component]] Position {
    int x = 0;
};

struct [[recs::component]] Health {
    int points = 10;
};

struct [[recs::component]] Gun {
    Ammo ammo = Ammo::Bullet;
    int damage = 1;
};

// A gun is destroyed with the unit that carries it.
struct [[recs::component, recs::link(tree, cascade)]] MountedOn {
    recs::entity unit;
};

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace units
