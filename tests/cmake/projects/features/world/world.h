#pragma once

#include "made.h"
#include "recs/scene.h"

static_assert(made_by_the_build && sizeof(TITLE) == 4 && __cplusplus > 202002L);
#if !defined(ONLY_CXX) || defined(ONLY_C) || !defined(FROM_OPTIONS)
#error a usage requirement was lost
#endif

namespace world {

struct [[recs::component]] Seen {};

#if defined(INSIDE_WORLD) && !(defined(FROM_DIRECTORY) && defined(FROM_FLAGS))
#error a setting of the directory was lost
#endif

[[recs::system]] const Seen& see(Seen& seen, Seen&&);

struct [[recs::schema(entity_capacity = CAPACITY)]] Schema {};

}  // namespace world
