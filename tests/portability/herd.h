#pragma once

#include <vector>

#include "recs/scene.h"

namespace herd {

struct [[recs::component]] Age {
    int ticks = 7;  // Not zero, so that fresh memory has to be filled.
};

struct [[recs::component(transient)]] Startled {};

struct [[recs::resource]] Log {
    std::vector<recs::index> startled;
};

[[recs::system]] inline void grow(Age& age) {
    ++age.ticks;
}

[[recs::system]] inline void note(recs::index animal, const Startled&, Log& log) {
    log.startled.push_back(animal);
}

struct [[recs::schema(entity_capacity = 100'001)]] Schema {};

}  // namespace herd
