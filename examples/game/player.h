// The player's ship and its shots.
#pragma once

#include "data.h"

namespace game {

inline bool nobody_steers(const Controls& controls) {
    return controls.autopilot;
}

// Plays until a person takes over: circles the arena, backs away from enemies and fires at the nearest.
[[recs::system(Phase::Sense), recs::run_if(nobody_steers)]] inline void
autopilot(const Position& position, recs::with<Player>, Enemies enemies, Controls& controls) {
    const Vec inwards = arena * 0.5F - position.at;
    Vec wish = inwards * 0.004F + unit(sideways(inwards)) * 0.6F;
    const Position* const threat = enemies.try_get<Position>(nearest(enemies, position.at));
    controls.fire = threat != nullptr && within(threat->at, position.at, 330);
    if (controls.fire) {
        controls.aim = threat->at - position.at;
        wish += unit(controls.aim) * (-150 / (length(controls.aim) + 1));
    }
    controls.move = unit(wish);
}

[[recs::system(Phase::Decide)]] inline void thrust(Velocity& velocity, recs::with<Player>,
                                                   const Controls& controls) {
    velocity.step = mix(velocity.step, controls.move * 5, 0.2F);
}

[[recs::system(Phase::Decide)]] inline void
shoot(Player& player, const Position& position, const Controls& controls,
      recs::commands<Position, Velocity, Body, Lifetime, Shot::Friendly, Homing>& later) {
    if (length(controls.aim) > 0) {
        player.aim = unit(controls.aim);
    }
    if (player.reload > 0) {
        --player.reload;
        return;
    }
    if (!controls.fire) {
        return;
    }
    player.reload = 6;
    const Position nose{position.at + player.aim * 16};
    later.create(nose, Velocity{player.aim * 13}, Body{4, {255, 245, 170}}, Lifetime{90}, Shot::Friendly{1});
    if (++player.volleys % 5 == 0) {
        for (const float side : {-5.0F, 5.0F}) {
            later.create(position, Velocity{sideways(player.aim) * side}, Body{5, {110, 255, 220}},
                         Lifetime{150}, Shot::Friendly{2}, Homing{});
        }
    }
}

// The handle of a dead enemy finds nothing, even when another has taken its slot.
[[recs::system(Phase::Decide)]] inline void
home_in(Velocity& velocity, Homing& homing, const Position& position, const Body& body, Enemies enemies,
        recs::commands<Position, Velocity, Body, Lifetime, Spark>& later) {
    if (!enemies.contains(homing.target)) {
        homing.target = nearest(enemies, position.at);
    }
    if (const Position* const target = enemies.try_get<Position>(homing.target)) {
        velocity.step = mix(velocity.step, unit(target->at - position.at) * 10, 0.07F);
    }
    later.create(position, Velocity{velocity.step * 0.3F}, Body{3, body.color}, Lifetime{20}, Spark{});
}

[[recs::system(Phase::Move)]] inline void move(Position& position, const Velocity& velocity) {
    position.at += velocity.step;
}

[[recs::system(Phase::Move), recs::after(move)]] inline void
stay_in_arena(Position& position, const Body& body, recs::with<Player>) {
    position.at = {showcase::limit(position.at.x, body.radius, arena.x - body.radius),
                   showcase::limit(position.at.y, body.radius, arena.y - body.radius)};
}

}  // namespace game
