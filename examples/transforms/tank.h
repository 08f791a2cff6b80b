// A tree of transforms. Each part is placed after its parent, whichever of them was created first.
#pragma once

#include "recs/scene.h"

namespace tank {

// `tree` refuses cycles, and `cascade` destroys a part with its parent.
struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};

struct [[recs::component]] Local {
    int x = 0, y = 0;
};

struct [[recs::component]] World {
    int x = 0, y = 0;
};

[[recs::system, recs::parents_first(Parent)]] inline void place(World& world, const Local& local,
                                                                recs::target<Parent, const World> parent) {
    const World origin = parent ? *parent : World{};
    world = {origin.x + local.x, origin.y + local.y};
}

struct [[recs::schema(entity_capacity = 100, pure)]] Schema {};

}  // namespace tank
