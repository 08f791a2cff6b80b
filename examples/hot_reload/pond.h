// The host and the plug-in share this header. Only the plug-in defines the system.
#pragma once

#include "recs/scene.h"

namespace pond {

struct [[recs::component]] Frog {
    int place = 0;
};

[[recs::system]] void hop(Frog& frog);

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace pond

// What the plug-in exports.
extern "C" [[gnu::visibility("default")]] void tick(recs::scene<pond::Schema>& scene);
