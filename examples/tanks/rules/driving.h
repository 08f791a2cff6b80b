// How a tank follows its route.
#pragma once

#include "ways.h"

namespace tanks {

inline constexpr std::uint32_t ticks_between_looks = 6;
inline constexpr float patience = 1.2F;
inline constexpr float longest_cut = 48;

// A tank's next stop is not straight ahead of it.
struct [[recs::event]] Blocked {};

inline void drop_detours(Route& route) {
    route.stops.erase(route.stops.begin(), std::ranges::find(route.stops, false, &Stop::is_detour));
}

// For the whole width of the hull.
inline bool fits_through(const Terrain& terrain, const Hull& hull, Vec from, Vec to) {
    const Vec side = sideways(unit(to - from)) * hull.radius;
    return is_clear<lets_tanks_by>(terrain, from + side, to + side) &&
           is_clear<lets_tanks_by>(terrain, from - side, to - side) &&
           is_clear<lets_tanks_by>(terrain, from, to);
}

// Near the goal, a tank that is held up stays where it is. Elsewhere it tries to go round.
inline void get_unstuck(Route& route, const Pose& pose, const Terrain& terrain, float side) {
    route.stalled = 0;
    const Vec aside = pose.at + sideways(showcase::at_angle(pose.angle)) * (6 * side);
    if (!route.stops.front().is_detour && within(pose.at, route.stops.front().at, 12)) {
        route.stops.erase(route.stops.begin());
    } else if (is_clear<lets_tanks_by>(terrain, pose.at, aside)) {
        route.stops.insert(route.stops.begin(), {aside, aside, route.stops.front().halts_for_foes});
    }
}

[[recs::system(Phase::Sense), recs::run_if(running)]] inline void
navigate(recs::entity self, Route& route, const Pose& pose, const Hull& hull, const Terrain& terrain,
         const Match& match, recs::send<Blocked>& blocked) {
    std::vector<Stop>& stops = route.stops;
    if (!stops.empty() && within(pose.at, stops.front().at, stops.size() == 1 ? 1 : 2.5F)) {
        stops.erase(stops.begin());
    }
    if (!stops.empty() && route.stalled > patience) {
        showcase::Random dice = dice_of(self, match);
        get_unstuck(route, pose, terrain, chance(dice, 0.5F) ? 1 : -1);
    }
    if (stops.empty() || !has_turn(self, match, ticks_between_looks)) {
        return;
    }
    if (!is_clear<lets_tanks_by>(terrain, pose.at, stops.front().at)) {
        blocked.to(self);
        return;
    }
    std::size_t cut = 0;
    while (cut + 1 < stops.size() && stops[cut].is_detour && within(pose.at, stops[cut].at, longest_cut) &&
           fits_through(terrain, hull, pose.at, stops[cut + 1].at)) {
        ++cut;
    }
    stops.erase(stops.begin(), stops.begin() + static_cast<std::ptrdiff_t>(cut));
}

// Apart from navigate(), so that only this keeps to one thread.
[[recs::system(Phase::Sense)]] inline void find_way(Route& route, const Pose& pose, recs::inbox<Blocked>,
                                                    const Terrain& terrain, Ways& ways) {
    drop_detours(route);
    if (!route.stops.empty()) {
        ways.add_detours(terrain, pose.at, route.stops);
    }
}

// A tank that lags behind its squad may go faster than the others.
[[recs::system(Phase::Decide), recs::run_if(running)]] inline void
drive(Throttle& throttle, Route& route, const Pose& pose, const Motion& motion, const Hull& hull,
      const Foe& foe, recs::target<InSquad, const Squad> squad, recs::target<InSquad, const Hunting> hunt) {
    const bool is_engaged = foe.who != recs::null && (!hunt || hunt->quarry == foe.who);
    if (route.stops.empty() || (is_engaged && route.stops.front().halts_for_foes)) {
        throttle = {.brakes = foe.who != recs::null};
        route.stalled = 0;
        return;
    }
    const Vec way = route.stops.front().at - pose.at;
    const float turn = turn_between(pose.angle, angle_of(way));
    const bool keeps_pace = squad && dot(squad->centre - pose.at, unit(way)) < 3;
    const float top_speed = keeps_pace ? std::min(squad->pace, hull.speed) : hull.speed;
    const float straightness = showcase::limit(1.1F - std::abs(turn), 0, 1);
    const float braking = route.stops.size() == 1 ? 1.5F + 2 * length(way) : top_speed;
    throttle = {std::min(top_speed, braking) * straightness,
                showcase::limit(turn * 8, -hull.turn, hull.turn)};

    const bool is_held_up = dot(motion.velocity, unit(way)) < throttle.speed * 0.25F;
    route.stalled = is_held_up ? route.stalled + tick_seconds : 0;
}

}  // namespace tanks
