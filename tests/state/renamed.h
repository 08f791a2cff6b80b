// The hierarchy of zoo.h with its root renamed, and nothing else of it.
#pragma once

#include "recs/scene.h"

namespace renamed {

struct [[recs::schema(entity_capacity = 100)]] Schema {};

struct [[recs::component, recs::was("Animal")]] Creature {
    struct [[recs::component]] Bird {
        float span = 0;
    };
};

}  // namespace renamed
