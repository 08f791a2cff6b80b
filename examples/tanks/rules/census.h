// What each side has, and who has won.
#pragma once

#include "data.h"

namespace tanks {

struct Forces {
    int tanks = 0;
    int bases = 0;
    int depots = 0;
    float strength = 0;  // The health of its tanks.
    Vec home;            // Where one of its bases is, or else one of its tanks.
};

struct [[recs::resource]] Census {
    Sides<Forces> of;
};

inline void add_forces(Forces& total, const Forces& part) {
    if (total.bases == 0 && part.bases + part.tanks != 0) {
        total.home = part.home;
    }
    total.tanks += part.tanks;
    total.bases += part.bases;
    total.depots += part.depots;
    total.strength += part.strength;
}

inline void add_census(Census& total, const Census& part) {
    add_forces(total.of.blue, part.of.blue);
    add_forces(total.of.red, part.of.red);
}

[[recs::system(Phase::Tidy), recs::once]] inline void clear_census(Census& census) {
    census = {};
}

[[recs::system(Phase::Tidy), recs::after(clear_census)]] inline void
take_census(const Team& team, const Pose& pose, recs::any_of<Hull, Depot>, const Health* health,
            const Factory* factory, recs::reduce<Census, add_census>& census) {
    if (team != Team::Neutral) {
        add_forces(census->of[team], factory != nullptr  ? Forces{.bases = 1, .home = pose.at}
                                     : health != nullptr ? Forces{1, 0, 0, health->points, pose.at}
                                                         : Forces{.depots = 1, .home = {}});
    }
}

// A side is beaten when it has lost its last base.
[[recs::system(Phase::Tidy), recs::once, recs::run_if(running)]] inline void judge(Match& match,
                                                                                   const Census& census) {
    ++match.ticks;
    if (match.outcome == Outcome::Undecided && (census.of.blue.bases == 0 || census.of.red.bases == 0)) {
        match.outcome = census.of.blue.bases == 0 ? Outcome::Lost : Outcome::Won;
        match.last_tick = match.ticks;
    }
}

}  // namespace tanks
