// One game twice, with a link and without, for what a link costs the entities that have none.
#pragma once

#include "recs/scene.h"

namespace without_link {

struct [[recs::schema(entity_capacity = 1 << 18)]] Schema {};

struct [[recs::component]] Fuel {
    float left = 0;
};

// A plain handle.
struct [[recs::component]] Parent {
    recs::entity of;
};

[[recs::system]] inline void burn(Fuel& fuel) {
    fuel.left -= 1;
}

}  // namespace without_link

namespace with_link {

struct [[recs::schema(entity_capacity = 1 << 18)]] Schema {};

struct [[recs::component]] Fuel {
    float left = 0;
};

struct [[recs::component, recs::link(tree, cascade)]] Parent {
    recs::entity of;
};

[[recs::system]] inline void burn(Fuel& fuel) {
    fuel.left -= 1;
}

}  // namespace with_link
