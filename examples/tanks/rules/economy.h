// Depots earn credits and mend tanks, and factories turn credits into units.
#pragma once

#include <array>

#include "census.h"
#include "grid.h"

namespace tanks {

inline constexpr float depot_reach = 9;
inline constexpr float seconds_to_capture = 5;
inline constexpr float repair_per_second = 6;

struct [[recs::event]] Repair {};

// Only a side that has the place to itself gains on it.
[[recs::system(Phase::Decide), recs::run_if(running)]] inline void
capture(Depot& depot, Team& team, const Pose& pose, const Radar& radar) {
    const bool has_blue = radar.of.blue.count_around(pose.at, depot_reach) != 0;
    const bool has_red = radar.of.red.count_around(pose.at, depot_reach) != 0;
    if (has_blue != has_red) {
        const float gain = tick_seconds / seconds_to_capture;
        depot.hold = showcase::limit(depot.hold + (has_blue ? gain : -gain), -1, 1);
        if (std::abs(depot.hold) == 1) {
            team = has_blue ? Team::Blue : Team::Red;
        } else if (team == (depot.hold > 0 ? Team::Red : Team::Blue)) {
            team = Team::Neutral;
        }
    }
}

[[recs::system(Phase::Sense), recs::run_if(running, new_second)]] inline void
offer_repairs(recs::any_of<Depot, Factory>, const Team& team, const Pose& pose, const Hull* hull,
              const Radar& radar, recs::send<Repair>& repairs) {
    if (team != Team::Neutral) {
        radar.of[team].around(pose.at, depot_reach + (hull != nullptr ? hull->radius : 0),
                              [&](const Contact& contact) { repairs.to(contact.who); });
    }
}

// Not in a fight, and never a base.
[[recs::system(Phase::Sense)]] inline void mend(Health& health, const Foe& foe, recs::without<Factory>,
                                                recs::inbox<Repair>) {
    if (foe.who == recs::null) {
        health.points = std::min(health.points + repair_per_second, health.full);
    }
}

inline int income_of(Team team, const Economy& economy, const Census& census) {
    return economy.income[team] + economy.depot_income * census.of[team].depots;
}

inline constexpr int most_credits = 1'000'000;

[[recs::system(Phase::Decide), recs::once, recs::run_if(running, new_second)]] inline void
earn(Economy& economy, const Census& census) {
    for (const Team team : {Team::Blue, Team::Red}) {
        economy.credits[team] =
            std::min(economy.credits[team] + income_of(team, economy, census), most_credits);
    }
}

// The cheapest first.
inline std::vector<std::string> types_for_sale(const Designs& designs) {
    std::vector<std::string> types;
    for (const auto& [type, design] : designs.by_type) {
        if (design.offer) {
            types.push_back(type);
        }
    }
    std::ranges::sort(types, {}, [&](const std::string& type) {
        return std::pair{designs.by_type.at(type).offer->credits, type};
    });
    return types;
}

// Null if there is no such type.
inline const Design* design_of(const std::string& type, const Designs& designs) {
    const auto found = designs.by_type.find(type);
    return found != designs.by_type.end() ? &found->second : nullptr;
}

[[recs::system(Phase::Command)]] inline void buy(Factory& factory, const Team& team,
                                                 recs::inbox<Purchase> purchases, Economy& economy,
                                                 const Designs& designs) {
    for (const Purchase& purchase : purchases) {
        const Design* const design = design_of(purchase.type, designs);
        if (design != nullptr && design->offer && design->offer->credits <= economy.credits[team]) {
            economy.credits[team] -= design->offer->credits;
            factory.queue.push_back(purchase.type);
        }
    }
}

inline Name christen(showcase::Random& dice) {
    constexpr std::array first{"Iron", "Old",   "Lucky", "Mad",      "Dusty",    "Little",
                               "Grim", "Swift", "Rusty", "Stubborn", "Midnight", "Thundering"};
    constexpr std::array second{"Badger",  "Kettle", "Anvil",    "Mule",    "Hornet", "Duchess", "Walrus",
                                "Biscuit", "Comet",  "Tortoise", "Bulldog", "Magpie", "Rhino"};
    Name name = first[next(dice) % first.size()];
    return name.append(" ").append(second[next(dice) % second.size()]);
}

// Where a factory's new units appear.
inline Pose gate_of(const Pose& pose, const Hull& hull) {
    return {pose.at + showcase::at_angle(pose.angle) * (hull.radius + 2), pose.angle};
}

// A save may name a type that is no longer for sale. Such a purchase is lost.
[[recs::system(Phase::Command), recs::run_if(running), recs::after(buy)]] inline void
build(recs::entity self, Factory& factory, const Pose& pose, const Hull& hull, const Team& team,
      const Designs& designs, const Match& match, recs::commands<Pose, Team, Name, Route>& later) {
    if (factory.queue.empty()) {
        return;
    }
    if (const Design* const design = design_of(factory.queue.front(), designs);
        design != nullptr && design->offer) {
        factory.progress += tick_seconds / design->offer->seconds;
        if (factory.progress < 1) {
            return;
        }
        showcase::Random dice = dice_of(self, match);
        later.spawn(design->prefab, gate_of(pose, hull), team, christen(dice),
                    Route{{{factory.rally + formation_place(factory.built++ % 8), factory.rally, true}}});
    }
    factory.queue.erase(factory.queue.begin());
    factory.progress = 0;
}

}  // namespace tanks
