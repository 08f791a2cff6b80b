#pragma once

#include "grid.h"

namespace wild {

inline constexpr float seedling = 0.05F;
inline constexpr float edible = 0.4F;
inline constexpr float full_grown = 1;

[[recs::system(Phase::Decide)]] inline void grow(Energy& energy, recs::with<Plant>, const Position& position,
                                                 const Land& land, const Rules& rules) {
    if (energy.amount < full_grown) {
        energy.amount += rules.plant_growth * land.fertility[Plots::at(position.at)];
    }
}

// Most seeds fall next to the plant, and the wind carries a few far away.
[[recs::system(Phase::Decide)]] inline void spread(Dice& dice, recs::with<Plant>, const Energy& energy,
                                                   const Position& position, const Land& land,
                                                   const Meadow& meadow, const Rules& rules,
                                                   recs::commands<Position, Energy, Dice, Plant>& later) {
    if (energy.amount < edible || !chance(dice.random, rules.seed_chance)) {
        return;
    }
    const float reach = chance(dice.random, 0.05F) ? 120 : 14;
    const Vec ground =
        position.at + Vec{uniform(dice.random, -reach, reach), uniform(dice.random, -reach, reach)};
    if (is_dry(land, ground) && meadow.plants[Plots::at(ground)] == recs::null) {
        later.create(Position{ground}, Energy{seedling}, Dice{{next(dice.random)}}, Plant{});
    }
}

}  // namespace wild
