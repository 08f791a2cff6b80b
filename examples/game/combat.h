// Hits, deaths and the score.
#pragma once

#include "data.h"

namespace game {

[[recs::system(Phase::Collide)]] inline void
strike(recs::entity shot, const Position& position, const Body& body, const Shot::Friendly& friendly,
       recs::view<Health, const Position, const Body, recs::with<Enemy>> enemies,
       recs::view<recs::with<Homing>> missiles, Score& score, recs::commands<Stunned>& later) {
    for (const auto [enemy, health, place, hull] : enemies) {
        if (health.points > 0 && within(position.at, place.at, body.radius + hull.radius)) {
            health.points -= friendly.damage;
            score.homing_hits += missiles.contains(shot) ? 1 : 0;
            later.set<Stunned>(enemy, {4});
            later.destroy(shot);
            return;
        }
    }
}

// `Stunned&&` leaves out a player who was just hit.
[[recs::system(Phase::Collide)]] inline void
suffer(recs::entity player, Health& health, const Position& position, const Body& body, const Player&,
       Stunned&&, recs::view<const Position, const Body, recs::with<Enemy>> enemies,
       recs::view<const Position, const Body, recs::with<Shot::Hostile>> shots,
       recs::commands<Stunned>& later) {
    bool hit = false;
    const auto test = [&](const Position& place, const Body& other) {
        hit = hit || within(position.at, place.at, body.radius + other.radius);
    };
    enemies.each(test);
    shots.each(test);
    if (hit) {
        --health.points;
        later.set<Stunned>(player, {90});
    }
}

[[recs::system(Phase::Tidy)]] inline void claim_bounty(const Enemy& enemy, const Health& health,
                                                       Score& score) {
    if (health.points <= 0) {
        score.points += enemy.bounty;
        ++score.kills;
    }
}

[[recs::system(Phase::Tidy)]] inline void
explode(recs::entity victim, const Health& health, const Position& position, const Body& body, Luck& luck,
        recs::commands<Position, Velocity, Body, Lifetime, Spark>& later) {
    if (health.points > 0) {
        return;
    }
    later.destroy(victim);
    for (int spark = 0; spark < 4 * static_cast<int>(body.radius); ++spark) {
        const Vec direction = showcase::at_angle(uniform(luck.random, 0, showcase::full_turn));
        const float speed = uniform(luck.random, 1, 9);
        const auto ticks = static_cast<int>(uniform(luck.random, 20, 50));
        later.create(position, Velocity{direction * speed}, Body{2, body.color}, Lifetime{ticks}, Spark{});
    }
}

[[recs::system(Phase::Tidy)]] inline void slow_down(Velocity& velocity, const Spark&) {
    velocity.step = velocity.step * 0.95F;
}

// Returning null resets the component.
[[recs::system(Phase::Tidy)]] inline const Stunned* recover(Stunned& out, const Stunned& in) {
    out.ticks_left = in.ticks_left - 1;
    return out.ticks_left > 0 ? &out : nullptr;
}

[[recs::system(Phase::Tidy)]] inline void expire(recs::entity self, Lifetime& lifetime,
                                                 recs::commands<>& later) {
    if (--lifetime.ticks_left <= 0) {
        later.destroy(self);
    }
}

}  // namespace game
