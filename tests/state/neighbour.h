#pragma once

#include "basics.h"
#include "recs/scene.h"

namespace neighbour {

struct [[recs::schema(entity_capacity = 4)]] Schema {};

struct [[recs::component]] Fence {
    zoo::Point posts[1];
    zoo::Mood mood;
};

}  // namespace neighbour
