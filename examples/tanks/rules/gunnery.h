// A hull picks a foe, its turrets turn to it, and their guns fire.
#pragma once

#include "grid.h"
#include "shells.h"

namespace tanks {

inline constexpr std::uint32_t ticks_between_searches = 8;

// The squad's quarry comes first, and then the nearest. Between searches it keeps the one that it has.
[[recs::system(Phase::Sense), recs::run_if(running)]] inline void
spot(recs::entity self, Foe& foe, const Hull& hull, const Pose& pose, const Team& team,
     recs::target<InSquad, const Hunting> hunt, recs::view<const Pose, const Motion, const Hull> hulls,
     const Radar& radar, const Terrain& terrain, const Match& match) {
    const auto has_line_to = [&](Vec place) {
        return hull.sees_over_rock || is_clear<lets_shells_by>(terrain, pose.at, place);
    };
    const auto sees = [&](recs::entity other) {
        const Pose* const there = hulls.try_get<Pose>(other);
        return there != nullptr &&
               within(there->at, pose.at, hull.sight + hulls.try_get<Hull>(other)->radius) &&
               has_line_to(there->at);
    };

    recs::entity chosen;
    if (hunt && sees(hunt->quarry)) {
        chosen = hunt->quarry;
    } else if (has_turn(self, match, ticks_between_searches)) {
        float nearest = 1e9F;
        radar.of[enemy_of(team)].around(pose.at, hull.sight, [&](const Contact& contact) {
            const float square = dot(contact.at - pose.at, contact.at - pose.at);
            if (square < nearest && has_line_to(contact.at)) {
                nearest = square;
                chosen = contact.who;
            }
        });
    } else if (sees(foe.who)) {
        chosen = foe.who;
    }
    foe = {};
    if (const Pose* const there = hulls.try_get<Pose>(chosen)) {
        foe = {chosen, enemy_of(team), there->at, hulls.try_get<Motion>(chosen)->velocity,
               length(there->at - pose.at) - hulls.try_get<Hull>(chosen)->radius};
    }
}

// Without a foe, a turret returns to the front.
[[recs::system(Phase::Decide), recs::run_if(running)]] inline void aim(Mount& mount, const Turret& turret,
                                                                       const Pose& pose, const Foe& foe) {
    const float turn = foe.who != recs::null ? turn_between(pose.angle, angle_of(foe.at - pose.at))
                                             : turn_between(mount.angle, 0) * 0.05F;
    mount.angle += showcase::limit(turn, -turret.turn * tick_seconds, turret.turn * tick_seconds);
}

// Turrets ride on hulls and guns on turrets, so each part is placed after the one that carries it.
[[recs::system(Phase::Fight), recs::parents_first(MountedOn)]] inline void
ride(Pose& pose, Foe& foe, const Mount& mount, recs::target<MountedOn, const Pose> carrier,
     recs::target<MountedOn, const Foe> carriers_foe) {
    if (carrier && carriers_foe) {
        const Vec ahead = showcase::at_angle(carrier->angle);
        pose = {carrier->at + ahead * mount.offset.x + sideways(ahead) * mount.offset.y,
                carrier->angle + mount.angle};
        foe = *carriers_foe;
    }
}

// It aims at where the foe will be.
[[recs::system(Phase::Fight), recs::run_if(running)]] inline void
fire(recs::entity self, Gun& gun, const Pose& pose, const Foe& foe, const Match& match,
     recs::commands<Pose, LastPose, Shell>& later) {
    gun.wait = std::max(gun.wait - tick_seconds, 0.0F);
    if (gun.wait > 0 || foe.who == recs::null || foe.distance > gun.range ||
        dot(unit(foe.at - pose.at), showcase::at_angle(pose.angle)) < 0.97F) {
        return;
    }
    gun.wait = gun.reload;
    showcase::Random dice = dice_of(self, match);
    const Vec way = foe.at + foe.velocity * (0.7F * length(foe.at - pose.at) / gun.shell_speed) - pose.at;
    const float angle = angle_of(way) + uniform(dice, -gun.spread, gun.spread);
    const float reach = gun.blast > 0 ? length(way) * (1 + uniform(dice, -gun.spread, gun.spread))
                                      : length(way) + 0.2F * gun.range;
    const Pose muzzle{pose.at + showcase::at_angle(angle) * gun.length, angle};
    later.create(muzzle, LastPose{muzzle},
                 Shell{.velocity = showcase::at_angle(angle) * gun.shell_speed,
                       .from = pose.at,
                       .damage = gun.damage,
                       .blast = gun.blast,
                       .flight = (reach - gun.length) / gun.shell_speed,
                       .victims = foe.team});
}

}  // namespace tanks
