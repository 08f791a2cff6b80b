#pragma once

#include "recs/scene.h"

// The least that a schema can have.
namespace shed {

struct [[recs::schema(entity_capacity = 10)]] Schema {};

struct [[recs::component]] Rake {};

}  // namespace shed
