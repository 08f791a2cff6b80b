// How enemies arrive, and one system for each way to behave.
#pragma once

#include "data.h"

namespace game {

inline constexpr int brute_health = 24;

[[recs::system(Phase::Sense)]] inline void spot_player(const Position& position, recs::with<Player>,
                                                       Quarry& quarry) {
    quarry.at = position.at;
}

// Just outside the arena.
inline Position entrance(showcase::Random& random) {
    const Vec direction = showcase::at_angle(uniform(random, 0, showcase::full_turn));
    const Vec far = arena * 0.5F + direction * 800;
    return {{showcase::limit(far.x, -30, arena.x + 30), showcase::limit(far.y, -30, arena.y + 30)}};
}

inline bool player_lives(recs::view<recs::with<Player>> players) {
    return !players.empty();
}

[[recs::system(Phase::Decide), recs::once, recs::run_if(player_lives)]] inline void
send_waves(Round& round, Luck& luck, Enemies enemies,
           recs::commands<Position, Velocity, Body, Health, Enemy, Enemy::Chaser, Enemy::Weaver,
                          Enemy::Gunner, Enemy::Brute::Calm>& later) {
    ++round.ticks;
    if (round.enemies_to_come == 0 && enemies.size() <= 2) {
        round.enemies_to_come = 6 + 8 * ++round.wave;
    }
    if (round.enemies_to_come == 0 || round.ticks % (4 + 24 / round.wave) != 0) {
        return;
    }
    --round.enemies_to_come;
    const Position at = entrance(luck.random);
    const float roll = uniform(luck.random);
    if (round.wave >= 2 && round.enemies_to_come % 12 == 11) {
        later.create(at, Velocity{}, Body{30, {170, 110, 255}}, Health{brute_health}, Enemy{200},
                     Enemy::Brute::Calm{});
    } else if (round.wave >= 2 && roll < 0.15F) {
        later.create(at, Velocity{}, Body{16, {255, 170, 50}}, Health{4}, Enemy{50}, Enemy::Gunner{});
    } else if (roll < 0.5F) {
        later.create(at, Velocity{}, Body{13, {110, 240, 90}}, Health{2}, Enemy{25},
                     Enemy::Weaver{roll * 50});
    } else {
        later.create(at, Velocity{}, Body{13, {255, 80, 170}}, Health{1}, Enemy{10}, Enemy::Chaser{});
    }
}

inline void steer(Velocity& velocity, Vec direction, float speed) {
    velocity.step = mix(velocity.step, unit(direction) * speed, 0.05F);
}

[[recs::system(Phase::Decide)]] inline void chase(Velocity& velocity, const Position& position,
                                                  recs::with<Enemy::Chaser>, const Quarry& quarry) {
    steer(velocity, quarry.at - position.at, 2.6F);
}

[[recs::system(Phase::Decide)]] inline void weave(Velocity& velocity, Enemy::Weaver& weaver,
                                                  const Position& position, const Quarry& quarry) {
    const Vec ahead = unit(quarry.at - position.at);
    weaver.sway += 0.06F;
    steer(velocity, ahead + sideways(ahead) * (2 * std::sin(weaver.sway)), 3.6F);
}

[[recs::system(Phase::Decide)]] inline void
snipe(Velocity& velocity, Enemy::Gunner& gunner, const Position& position, const Body& body,
      const Quarry& quarry, recs::commands<Position, Velocity, Body, Lifetime, Shot::Hostile>& later) {
    const Vec ahead = unit(quarry.at - position.at);
    const bool in_range = within(position.at, quarry.at, 320);
    steer(velocity, in_range ? sideways(ahead) : ahead, 1.8F);
    if (--gunner.reload <= 0) {
        gunner = {};
        later.create(position, Velocity{ahead * 4.5F}, Body{5, body.color}, Lifetime{240}, Shot::Hostile{});
    }
}

[[recs::system(Phase::Decide)]] inline void plod(recs::entity brute, Velocity& velocity,
                                                 const Position& position, const Health& health,
                                                 recs::with<Enemy::Brute::Calm>, const Quarry& quarry,
                                                 recs::commands<Enemy::Brute::Enraged, Body>& later) {
    steer(velocity, quarry.at - position.at, 1.1F);
    if (health.points <= brute_health / 2) {
        later.set<Enemy::Brute::Enraged>(brute);
        later.set<Body>(brute, {30, {255, 60, 50}});
    }
}

[[recs::system(Phase::Decide)]] inline void charge(Velocity& velocity, const Position& position,
                                                   recs::with<Enemy::Brute::Enraged>, const Quarry& quarry) {
    steer(velocity, quarry.at - position.at, 3.4F);
}

// Requires only the parent, so it holds for every kind.
[[recs::system(Phase::Decide)]] inline void jostle(Velocity& velocity, const Position& position,
                                                   const Body& body, recs::with<Enemy>, Enemies enemies) {
    for (const auto [other, neighbour] : enemies) {
        if (within(position.at, neighbour.at, 2.5F * body.radius)) {
            velocity.step += unit(position.at - neighbour.at) * 0.25F;
        }
    }
}

}  // namespace game
