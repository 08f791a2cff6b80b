// Everything in a tick that allocates: commands from systems, threads and hooks, and lists of matches.
#pragma once

#include "recs/scene.h"

namespace hatchery {

struct [[recs::schema(entity_capacity = 20'000, pure)]] Schema {};

// An egg is always made with its yolk, and both hold the same number.
struct [[recs::component]] Egg {
    int number = -1;
    int shell[30] = {};
};
struct [[recs::component]] Yolk {
    int number = -2;
};
struct [[recs::component]] Hen {
    int number = 0;
};
struct [[recs::component]] Tired {};
struct [[recs::component]] Stamped {};
struct [[recs::component]] Crate {};

[[recs::system]] inline const Tired& lay(Tired& out, const Hen& hen, recs::commands<Egg, Yolk>& later) {
    later.create(Egg{hen.number, {}}, Yolk{hen.number});
    return out;
}

[[recs::system]] inline void age(Yolk&, const Egg&) {}

[[recs::on_set]] inline void stamp(Crate&, recs::entity self, recs::commands<Stamped>& later) {
    later.set<Stamped>(self);
}

}  // namespace hatchery
