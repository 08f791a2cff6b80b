#pragma once

#include "recs/scene.h"

namespace yard {

struct [[recs::schema(entity_capacity = 1000, packed)]] Schema {};

struct [[recs::component]] Crate {
    int number = 0;
};

// Larger than gdb reads by default.
struct [[recs::resource]] Floor {
    int tiles[200][200] = {};
};

struct [[recs::resource]] Gate {
    bool is_open = true;
};

}  // namespace yard
