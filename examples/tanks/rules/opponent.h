// The computer as a player. It has what a person has: purchases, squads and orders.
#pragma once

#include "economy.h"

namespace tanks {

inline constexpr float alarm_distance = 42;

// It saves up for each type in turn, in an order that the seed chooses. The dearest come later in the game.
[[recs::system(Phase::Decide), recs::run_if(running, new_second)]] inline void
shop(recs::entity self, const Factory& factory, const Team& team, const Designs& designs,
     const Autopilot& autopilot, const Match& match, recs::send<Purchase>& purchases) {
    if (!autopilot.plays[team] || !factory.queue.empty()) {
        return;
    }
    const auto budget = static_cast<int>(120 + 2 * match.ticks / ticks_per_second);
    showcase::Random dice = showcase::stream(match.seed ^ self.bits(), factory.built);
    const std::string* wish = nullptr;
    float best = 0;
    for (const auto& [type, design] : designs.by_type) {
        const float appeal =
            !design.offer ? 0 : uniform(dice, 1, 2) * (design.offer->credits <= budget ? 2.0F : 1.0F);
        if (appeal > best) {
            best = appeal;
            wish = &type;
        }
    }
    if (wish != nullptr) {
        purchases.to(self, {*wish});
    }
}

// Tanks wait at home until there are enough for a squad, or until the base is in danger.
[[recs::system(Phase::Decide), recs::once, recs::run_if(running, new_second)]] inline void
enlist(recs::view<const Team, recs::with<Route>, recs::without<InSquad>> loose, const Autopilot& autopilot,
       const Census& census, const Radar& radar, const Match& match,
       recs::commands<Squad, Team, InSquad>& later) {
    const std::size_t enough = std::min(3 + match.ticks / (45 * ticks_per_second), 8U);
    for (const Team side : {Team::Blue, Team::Red}) {
        std::vector<recs::entity> recruits;
        loose.each([&](recs::entity tank, Team team) {
            if (team == side && autopilot.plays[side]) {
                recruits.push_back(tank);
            }
        });
        const bool is_alarmed =
            radar.of[enemy_of(side)].count_around(census.of[side].home, alarm_distance) != 0;
        if (recruits.size() >= (is_alarmed ? 1 : enough)) {
            const recs::entity squad = later.create(Squad{}, side);
            for (const recs::entity tank : recruits) {
                later.set(tank, InSquad{squad});
            }
        }
    }
}

using Depots = recs::view<const Pose, const Team, recs::with<Depot>>;

// In order: defend the base, finish off a weak enemy, take a depot, and else attack.
inline Vec choose_goal(recs::entity self, const Squad& squad, Team team, const Depots& depots,
                       const Census& census, const Radar& radar, const Match& match) {
    const Forces& own = census.of[team];
    const Forces& enemy = census.of[enemy_of(team)];
    const Grid& enemies = radar.of[enemy_of(team)];
    Vec goal = enemy.home;
    float best = 1e9F;
    const auto consider = [&](Vec place, float cost) {
        if (cost < best) {
            best = cost;
            goal = place;
        }
    };

    if (length(squad.centre - own.home) < 1.5F * length(squad.centre - enemy.home)) {
        enemies.around(own.home, alarm_distance, [&](const Contact& intruder) {
            consider(intruder.at, length(intruder.at - own.home));
        });
    }
    const bool has_the_upper_hand = own.strength > 1.5F * enemy.strength + 1500;
    if (best < 1e9F || has_the_upper_hand || within(squad.centre, enemy.home, alarm_distance)) {
        return goal;
    }
    // Each squad has tastes of its own, so that they spread out. All prefer what is poorly guarded.
    showcase::Random taste = showcase::stream(match.seed, self.bits());
    for (const auto [depot, pose, owner] : depots) {
        const float dislike = uniform(taste, 1, 2);
        const int odds = enemies.count_around(pose.at, 24) - static_cast<int>(squad.size);
        if (owner != team) {
            consider(pose.at,
                     length(pose.at - squad.centre) * dislike + 25 * static_cast<float>(std::max(odds, 0)));
        }
    }
    return goal;
}

// An order is repeated now and then, for the tanks that gave up on it.
[[recs::system(Phase::Decide), recs::run_if(running)]] inline void
command(recs::entity self, const Squad& squad, const Team& team, recs::without<Hunting>, Depots depots,
        const Autopilot& autopilot, const Census& census, const Radar& radar, const Match& match,
        recs::send<Order>& orders) {
    if (!autopilot.plays[team] || !has_turn(self, match, 2 * ticks_per_second)) {
        return;
    }
    const Vec goal = choose_goal(self, squad, team, depots, census, radar, match);
    if (!within(goal, squad.goal, 6) || has_turn(self, match, 10 * ticks_per_second)) {
        orders.to(self, {.goal = goal, .halts_for_foes = true});
    }
}

}  // namespace tanks
