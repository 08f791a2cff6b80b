// A schema whose tick uses every growing buffer, and one that is mostly address space.
#pragma once

#include <array>
#include <cstdint>

#include "recs/scene.h"

namespace herd {

struct [[recs::component]] Age {
    int ticks = 0;
};
struct [[recs::component]] Rare {};
struct [[recs::component(transient)]] Newborn {};
struct [[recs::resource]] Deaths {
    int total = 0;
};

[[recs::system]] inline void grow_old(Age& age, recs::entity self, recs::commands<Age, Newborn>& commands) {
    if (++age.ticks == 3) {
        commands.destroy(self);
        commands.create<Age, Newborn>();
    }
}

[[recs::system, recs::impure]] inline void scattered(const Rare&) {}

[[recs::system]] inline Newborn&& wean(Newborn& newborn) {
    return static_cast<Newborn&&>(newborn);
}

[[recs::on_reset]] inline void died(Age&, Deaths& deaths) {
    ++deaths.total;
}

[[recs::on_reset]] inline void weaned(Newborn&) {}

struct [[recs::schema(entity_capacity = 20'001, pure)]] Schema {};

}  // namespace herd

namespace steppe {

struct [[recs::component]] Soil {
    std::array<std::uint64_t, 8> layers = {1, 2, 3};
};
struct [[recs::component]] Dust {
    std::uint64_t grains;
};

[[recs::system]] inline void blow(Dust& dust, const Soil& soil) {
    dust.grains += soil.layers[2];
}

struct [[recs::schema(entity_capacity = 8'000'003)]] Schema {};

}  // namespace steppe

namespace survey {

struct [[recs::component]] Terrain {
    int scale = 1;
    float height[512][512];
};

struct [[recs::schema(entity_capacity = 64)]] Schema {};

}  // namespace survey
