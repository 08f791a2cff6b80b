// A system that writes a resource stays on one thread. One that reduces it can use them all, and its
// floating-point sum is still the same on any number.
#pragma once

#include "recs/scene.h"

namespace cargo {

struct [[recs::component]] Crate {
    float kilos = 0;
};

struct [[recs::resource]] Load {
    float kilos = 0;
    int crates = 0;
};

inline void add(Load& total, const Load& part) {
    total.kilos += part.kilos;
    total.crates += part.crates;
}

// Parts are added to what the resource holds, so a total for each tick begins by clearing it.
[[recs::system, recs::once]] inline void tare(Load& load) {
    load = {};
}

[[recs::system, recs::after(tare)]] inline void weigh(const Crate& crate, recs::reduce<Load, add>& load) {
    load->kilos += crate.kilos;
    ++load->crates;
}

struct [[recs::schema(entity_capacity = 20'000, pure)]] Schema {};

}  // namespace cargo
