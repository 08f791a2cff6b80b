#pragma once

#include "recs/scene.h"

namespace left {

static_assert(FLT_RADIX == 2, "<cfloat> comes from the precompiled header");

struct [[recs::component]] Mark {};
struct [[recs::schema(entity_capacity = 3)]] Schema {};

}  // namespace left
