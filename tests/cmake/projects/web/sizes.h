#pragma once

#include "recs/scene.h"

// Over half of the memory.
namespace large {
struct [[recs::schema(entity_capacity = 150'000)]] Schema {};
struct [[recs::component]] Body {
    int values[16] = {};
};
[[recs::system]] inline void age(Body& body) {
    ++body.values[0];
}
}  // namespace large
