// A condition is asked once in a tick, and a system that it turns down visits no entity.
#pragma once

#include <cstdio>

#include "recs/scene.h"

namespace siege {

struct [[recs::component]] Raider {
    int distance = 2;
};

struct [[recs::resource]] Menu {
    bool open = false;
};

// Conditions need no mark. They take const resources and read-only views.
inline bool playing(const Menu& menu) {
    return !menu.open;
}

inline bool raider_at_the_gate(recs::view<const Raider> raiders) {
    bool any = false;
    raiders.each([&](const Raider& raider) { any = any || raider.distance == 0; });
    return any;
}

[[recs::system, recs::run_if(playing)]] inline void march(Raider& raider) {
    std::printf("  a raider comes to %d\n", --raider.distance);
}

// Its second condition reads Raider, so it waits for march().
[[recs::system, recs::once, recs::run_if(playing, raider_at_the_gate)]] inline void ring_the_bell() {
    std::puts("  the bell rings");
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace siege
