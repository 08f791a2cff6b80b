// Shells, and the hits that they send.
#pragma once

#include "grid.h"

namespace tanks {

struct [[recs::component]] Shell {
    Vec velocity;
    Vec from;
    float damage = 0;
    float blast = 0;
    float flight = 0;  // How long it flies, unless it meets something.
    float age = 0;
    Team victims = Team::Neutral;
};

// The first hull on the stretch that a shell has just flown, or null.
inline recs::entity hull_in_the_way(const Grid& grid, Vec from, Vec to) {
    const Vec ahead = unit(to - from);
    recs::entity struck;
    float nearest = 1e9F;
    grid.around(mix(from, to, 0.5F), length(to - from) / 2, [&](const Contact& contact) {
        const float along = dot(contact.at - from, ahead);
        if (along < nearest && std::abs(dot(contact.at - from, sideways(ahead))) < contact.radius) {
            nearest = along;
            struck = contact.who;
        }
    });
    return struck;
}

[[recs::system(Phase::Decide), recs::run_if(running)]] inline void
fly(recs::entity self, Pose& pose, Shell& shell, const Radar& radar, const Terrain& terrain,
    recs::send<Hit>& hits, recs::send<Blast>& blasts, recs::commands<>& later) {
    const Vec from = pose.at;
    pose.at += shell.velocity * tick_seconds;
    shell.age += tick_seconds;
    const Grid& victims = radar.of[shell.victims];
    if (shell.blast > 0) {
        if (shell.age < shell.flight) {
            return;
        }
        victims.around(pose.at, shell.blast, [&](const Contact& contact) {
            const float miss =
                showcase::limit((length(contact.at - pose.at) - contact.radius) / shell.blast, 0, 1);
            hits.to(contact.who, {shell.damage * (1 - 0.7F * miss), shell.from});
        });
    } else if (const recs::entity struck = hull_in_the_way(victims, from, pose.at); struck != recs::null) {
        hits.to(struck, {shell.damage, shell.from});
    } else if (shell.age < shell.flight && lets_shells_by(terrain.at(pose.at))) {
        return;
    }
    blasts.broadcast({pose.at, shell.blast > 0 ? shell.blast * 0.7F : 0.25F * std::sqrt(shell.damage)});
    later.destroy(self);
}

// Armour never stops all of a hit.
[[recs::system(Phase::Fight)]] inline void suffer(Health& health, const Hull& hull, recs::inbox<Hit> hits) {
    for (const Hit& hit : hits) {
        health.points -= std::max(hit.damage - hull.armour, hit.damage * 0.15F);
    }
}

// A parked tank goes after whatever shoots at it from out of sight. Each reader gets every hit.
[[recs::system(Phase::Fight)]] inline void retaliate(Route& route, const Foe& foe, recs::with<Hull>,
                                                     recs::inbox<Hit> hits) {
    if (route.stops.empty() && foe.who == recs::null) {
        route.stops.push_back({hits.front().from, hits.front().from, true});
    }
}

struct [[recs::resource]] Losses {
    Sides<int> of;
};

inline void add_losses(Losses& total, const Losses& part) {
    total.of.blue += part.of.blue;
    total.of.red += part.of.red;
}

// The turrets and guns go with the hull, and its body leaves Box2D.
[[recs::system(Phase::Fight)]] inline void blow_up(recs::entity self, const Health& health,
                                                   recs::changed<Health>, const Hull& hull, const Pose& pose,
                                                   const Team& team, recs::reduce<Losses, add_losses>& losses,
                                                   recs::send<Blast>& blasts, recs::commands<>& later) {
    if (health.points <= 0) {
        ++losses->of[team];
        blasts.broadcast({pose.at, hull.radius * 2.6F});
        later.destroy(self);
    }
}

}  // namespace tanks
