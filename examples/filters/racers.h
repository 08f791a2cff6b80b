// A pointer is a component that the entity may lack, and a filter chooses entities without reading them.
#pragma once

#include <cstdio>

#include "recs/scene.h"

namespace racers {

struct [[recs::component]] Racer {
    char name = '?';
    int distance = 0;
};

struct [[recs::component]] Boost {
    int extra = 0;
};

struct [[recs::component]] Crashed {};

// One system serves the racers with a boost and those without.
[[recs::system]] inline void drive(Racer& racer, const Boost* boost, recs::without<Crashed>) {
    racer.distance += 10 + (boost != nullptr ? boost->extra : 0);
}

[[recs::system]] inline void film(const Racer& racer, recs::any_of<Boost, Crashed>) {
    std::printf("the camera finds %c\n", racer.name);
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace racers
