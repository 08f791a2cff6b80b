// An inventory is a link from each item to its owner. The scene keeps the list that goes the other way.
#pragma once

#include "recs/scene.h"

namespace items {

struct [[recs::component]] Item {
    char name[8] = "";
    int mass = 0;
};

struct [[recs::component, recs::link]] HeldBy {
    recs::entity owner;
};

struct [[recs::component]] Load {
    int mass = 0;
};

[[recs::system]] inline void weigh(Load& load, recs::linked<HeldBy, const Item> carried) {
    load.mass = 0;
    for (const auto [entity, item] : carried) {
        load.mass += item.mass;
    }
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace items
