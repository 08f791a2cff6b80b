// A schema to which extra_part.h gives one more state part.
#pragma once

#include "recs/scene.h"

namespace extended {

struct [[recs::component]] Mark {};
struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace extended
