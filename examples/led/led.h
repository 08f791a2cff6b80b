// Particles that gather into a sign. Only those that carry the tag Loose are moved, so a sign at rest
// costs one distance check for each particle. Lengths are in pixels and times in ticks.
#pragma once

#include <cstdint>

#include "../showcase/vec.h"
#include "recs/scene.h"

namespace led {

using showcase::Vec;

inline constexpr recs::index particle_count = 300'000;

struct [[recs::schema(entity_capacity = particle_count, pure)]] Schema {};

struct [[recs::component]] Position {
    Vec at;
};

struct [[recs::component]] Velocity {
    Vec step;
};

struct [[recs::component]] Home {
    Vec at;
    float pull = 0;  // Differs between particles, so that they stream home and do not march.
};

struct [[recs::component]] Tint {
    std::uint8_t hue = 0;
};

struct [[recs::component]] Loose {};

// The mouse.
struct [[recs::resource]] Gust {
    Vec at;
    float reach = 0;
    float force = 0;  // Pulls when negative.
};

// Returning a pointer sets or resets the component.
[[recs::system]] inline const Loose* loosen(Loose& loose, const Position& position, const Velocity& velocity,
                                            const Home& home, const Gust& gust) {
    const bool at_rest = within(position.at, home.at, 0.5F) && within(velocity.step, {}, 0.05F);
    return !at_rest || within(position.at, gust.at, gust.reach) ? &loose : nullptr;
}

[[recs::system, recs::after(loosen)]] inline void
steer(Velocity& velocity, const Position& position, const Home& home, recs::with<Loose>, const Gust& gust) {
    const Vec homewards = home.at - position.at;
    const Vec away = position.at - gust.at;
    const float nearness = showcase::limit(1 - length(away) / (gust.reach + 1), 0, 1);
    velocity.step += (homewards + sideways(homewards) * 0.2F) * home.pull;
    velocity.step += unit(away + sideways(away) * 0.6F) * (gust.force * nearness);
    velocity.step = velocity.step * 0.92F;
}

[[recs::system, recs::after(steer, loosen)]] inline void drift(Position& position, const Velocity& velocity,
                                                               recs::with<Loose>) {
    position.at += velocity.step;
}

}  // namespace led
