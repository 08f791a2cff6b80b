// A squad passes its orders on to its tanks, and sets their pace.
#pragma once

#include <limits>

#include "driving.h"

namespace tanks {

// Each tank gets a place of its own around the goal.
[[recs::system(Phase::Command)]] inline void
obey(Squad& squad, recs::inbox<Order> orders, recs::linked<InSquad, Route> members, const Terrain& terrain) {
    for (const Order& order : orders) {
        squad.goal = order.leg == Leg::Added ? squad.goal : order.goal;
        std::uint32_t rank = 0;
        for (const auto [tank, route] : members) {
            const Vec place = order.goal + formation_place(rank++);
            const Stop stop{is_clear<lets_tanks_by>(terrain, order.goal, place) ? place : order.goal,
                            order.goal, order.halts_for_foes};
            if (order.leg == Leg::First) {
                drop_detours(route);
            }
            if (order.leg == Leg::All) {
                route.stops = {stop};
            } else if (order.leg == Leg::First && !route.stops.empty()) {
                route.stops.front() = stop;
            } else {
                route.stops.push_back(stop);
            }
        }
    }
}

[[recs::system(Phase::Sense)]] inline void muster(recs::entity self, Squad& squad,
                                                  recs::linked<InSquad, const Pose, const Hull> members,
                                                  recs::commands<>& later) {
    Vec sum;
    squad.size = 0;
    squad.pace = std::numeric_limits<float>::max();
    for (const auto [tank, pose, hull] : members) {
        sum += pose.at;
        ++squad.size;
        squad.pace = std::min(squad.pace, hull.speed);
    }
    if (squad.size == 0) {
        later.destroy(self);
    } else {
        squad.centre = sum * (1 / static_cast<float>(squad.size));
    }
}

[[recs::system(Phase::Decide), recs::run_if(running)]] inline void
pursue(recs::entity self, const Squad& squad, recs::target<Hunting, const Pose> quarry, recs::with<Hunting>,
       recs::send<Order>& orders) {
    if (quarry && !within(quarry->at, squad.goal, 8)) {
        orders.to(self, {.goal = quarry->at, .halts_for_foes = true, .leg = Leg::First});
    }
}

}  // namespace tanks
