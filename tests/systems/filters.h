// Optional components, filters and conditions.
#pragma once

#include <vector>

#include "recs/scene.h"

namespace filters {

struct [[recs::schema(entity_capacity = 10'000, pure)]] Schema {};

struct [[recs::component]] Speed {
    int value = 0;
};
struct [[recs::component]] Boost {
    int value = 1;
};
struct [[recs::component]] Drag {
    int value = 1;
};
struct [[recs::component]] Fuel {
    int value = 10;
};
struct [[recs::component]] Frozen {};
struct [[recs::component]] Ticks {
    int value = 0;
};
struct [[recs::component]] Boss {};

struct [[recs::resource]] Seen {
    std::vector<recs::entity> entities;
};
struct [[recs::resource]] Rules {
    bool paused = false;
};

inline int times_asked = 0;

[[recs::system]] inline void drive(Speed& speed, const Boost* boost, const Drag* drag, Fuel* fuel,
                                   recs::without<Frozen>) {
    speed.value += (boost != nullptr ? 100 * boost->value : 0) - (drag != nullptr ? drag->value : 0);
    if (fuel != nullptr) {
        --fuel->value;
    }
}

[[recs::system]] inline void list(recs::entity self, recs::any_of<Boost, Drag>, Seen& seen) noexcept {
    seen.entities.push_back(self);
}

inline bool playing(const Rules& rules) {
    ++times_asked;
    return !rules.paused;
}

inline bool boss_is_here(recs::view<const Boss> bosses) {
    return !bosses.empty();
}

[[recs::system, recs::run_if(playing, boss_is_here)]] inline void fight(Ticks& ticks, recs::with<Speed>) {
    ticks.value += 10;
}

// Fused with the one above.
[[recs::system, recs::after(fight)]] inline void age(Ticks& ticks) {
    ++ticks.value;
}

[[recs::system]] inline void thaw(recs::entity self, const Frozen&, const Fuel&,
                                  recs::commands<Frozen>& later) {
    later.reset<Frozen>(self);
}

}  // namespace filters
