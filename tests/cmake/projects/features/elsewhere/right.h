#pragma once

#include "recs/scene.h"

namespace right {

struct [[recs::component]] Mark {};

// Without OPTIONS there is no schema to find.
#ifdef IN_GENERATOR
struct [[recs::schema(entity_capacity = 4)]] Schema {};
#else
struct Schema {};
#endif

}  // namespace right
