// Hits, deaths and the score.
#pragma once

#include "data.h"

namespace game {

inline void add(Score& total, const Score& part) {
    total.points += part.points;
    total.kills += part.kills;
    total.homing_hits += part.homing_hits;
}

[[recs::system(Phase::Collide)]] inline void
strike(recs::entity shot, const Position& position, const Body& body, const Shot::Friendly& friendly,
       const Homing* homing, recs::view<const Position, const Body, recs::with<Enemy>> enemies,
       recs::send<Hit>& hits, recs::reduce<Score, add>& score, recs::commands<>& later) {
    for (const auto [enemy, place, hull] : enemies) {
        if (within(position.at, place.at, body.radius + hull.radius)) {
            hits.to(enemy, {friendly.damage});
            score->homing_hits += homing != nullptr ? 1 : 0;
            later.destroy(shot);
            return;
        }
    }
}

// Leaves out a player who was just hit.
[[recs::system(Phase::Collide)]] inline void
crash(recs::entity player, const Position& position, const Body& body, recs::with<Player>,
      recs::without<Stunned>,
      recs::view<const Position, const Body, recs::any_of<Enemy, Shot::Hostile>> threats,
      recs::send<Hit>& hits) {
    for (const auto [threat, place, other] : threats) {
        if (within(position.at, place.at, body.radius + other.radius)) {
            hits.to(player, {1});
            return;
        }
    }
}

// Called only for those that were hit. `after` settles a cycle: it sets the Stunned that crash() rejects.
[[recs::system(Phase::Collide), recs::after(crash)]] inline const Stunned&
suffer(Stunned& stunned, Health& health, const Player* player, recs::inbox<Hit> hits) {
    for (const Hit& hit : hits) {
        health.points -= hit.damage;
    }
    stunned.ticks_left = player != nullptr ? 90 : 4;
    return stunned;
}

[[recs::system(Phase::Tidy)]] inline void claim_bounty(const Enemy& enemy, const Health& health,
                                                       recs::changed<Health>,
                                                       recs::reduce<Score, add>& score) {
    if (health.points <= 0) {
        score->points += enemy.bounty;
        ++score->kills;
    }
}

[[recs::system(Phase::Tidy)]] inline void
explode(recs::entity victim, const Health& health, recs::changed<Health>, const Position& position,
        const Body& body, Luck& luck, recs::commands<Position, Velocity, Body, Lifetime, Spark>& later) {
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

[[recs::system(Phase::Tidy)]] inline void slow_down(Velocity& velocity, recs::with<Spark>) {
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
