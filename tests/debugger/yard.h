#pragma once

#include "recs/scene.h"

namespace yard {

struct [[recs::schema(entity_capacity = 1000, packed)]] Schema {};

struct [[recs::component]] Crate {
    int number = 0;
};

}  // namespace yard
