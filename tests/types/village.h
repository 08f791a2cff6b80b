// One game of counted components, in a default schema and in a packed one.
#pragma once

#include <memory>

#include "counted.h"
#include "recs/scene.h"

namespace village {
struct [[recs::schema(entity_capacity = 16'384, relaxed)]] Schema {};
#include "villagers.h"
}  // namespace village

namespace packed_village {
struct [[recs::schema(entity_capacity = 16'384, relaxed, packed)]] Schema {};
#include "villagers.h"  // NOLINT(readability-duplicate-include): once for each schema.
}  // namespace packed_village
