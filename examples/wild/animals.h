// Two things keep the species from wiping each other out: grazers cannot be seen among tall plants, which
// return as grazers grow rare, and predators do not breed in sight of a rival.
#pragma once

#include <algorithm>
#include <utility>

#include "plants.h"

namespace wild {

using Plants = recs::view<const Energy, recs::with<Plant>>;

inline float plant_height(const Meadow& meadow, const Plants& plants, Vec at) {
    const Energy* const plant = plants.try_get<Energy>(meadow.plants[Plots::at(at)]);
    return plant != nullptr ? plant->amount : 0;
}

inline Vec wander(Vec step, Dice& dice, float speed) {
    const Vec whim{uniform(dice.random, -0.25F, 0.25F), uniform(dice.random, -0.25F, 0.25F)};
    return unit(unit(step) + whim) * speed;
}

// The returned pointer sets Fleeing, which the end of the tick resets.
[[recs::system(Phase::Decide)]] inline const Fleeing* flee(Fleeing& fleeing, Velocity& velocity,
                                                           const Animal::Grazer&, const Position& position,
                                                           const Herds& herds, const Rules& rules) {
    const auto anyone = [](const Neighbour&) { return true; };
    const Neighbour* const threat = nearest(herds.predators, position.at, rules.grazer.sight, anyone);
    if (threat == nullptr) {
        return nullptr;
    }
    velocity.step = mix(velocity.step, unit(position.at - threat->at) * rules.grazer.sprint, 0.3F);
    return &fleeing;
}

// Turns towards the side with more to eat.
[[recs::system(Phase::Decide)]] inline void forage(Velocity& velocity, Dice& dice, const Animal::Grazer&,
                                                   Fleeing&&, const Position& position, const Meadow& meadow,
                                                   Plants plants, const Rules& rules) {
    const Vec ahead = unit(velocity.step) * 12;
    const Vec side = sideways(ahead) * 0.7F;
    const float lure = plant_height(meadow, plants, position.at + ahead + side) -
                       plant_height(meadow, plants, position.at + ahead - side);
    velocity.step = wander(ahead + side * (lure * 0.5F), dice, rules.grazer.walk);
}

[[recs::system(Phase::Decide)]] inline void hunt(recs::entity self, Velocity& velocity,
                                                 Animal::Predator& predator, Dice& dice,
                                                 const Position& position, const Herds& herds,
                                                 const Meadow& meadow, Plants plants, const Rules& rules) {
    const auto in_the_open = [&](const Neighbour& grazer) {
        return plant_height(meadow, plants, grazer.at) < edible;
    };
    const auto is_other = [&](const Neighbour& other) { return other.who != self; };
    const Neighbour* const prey = nearest(herds.grazers, position.at, rules.predator.sight, in_the_open);
    predator = {prey != nullptr ? prey->who : recs::null,
                nearest(herds.predators, position.at, rules.predator.sight, is_other) != nullptr};
    velocity.step = prey != nullptr
                        ? mix(velocity.step, unit(prey->at - position.at) * rules.predator.sprint, 0.2F)
                        : wander(velocity.step, dice, rules.predator.walk);
}

// Turns at a shore or at the edge of the world. An animal that is put in a lake swims out.
[[recs::system(Phase::Move)]] inline void walk(Position& position, Velocity& velocity, const Land& land) {
    const Vec next = position.at + velocity.step;
    if (is_dry(land, next) || !is_dry(land, position.at)) {
        position.at = next;
    } else {
        velocity.step = sideways(velocity.step);
    }
}

[[recs::system(Phase::Feed)]] inline void graze(Energy& energy, const Animal::Grazer&, Fleeing&&,
                                                const Position& position, const Meadow& meadow,
                                                recs::view<Energy, recs::with<Plant>> plants,
                                                const Rules& rules) {
    Energy* const plant = plants.try_get<Energy>(meadow.plants[Plots::at(position.at)]);
    if (plant != nullptr && plant->amount >= edible) {
        energy.amount += rules.plant_meal * std::exchange(plant->amount, 0.0F);
    }
}

[[recs::system(Phase::Feed)]] inline void
devour(Energy& energy, const Animal::Predator& predator, const Position& position,
       recs::view<Energy, const Position, recs::with<Animal::Grazer>> grazers, const Rules& rules) {
    Energy* const prey = grazers.try_get<Energy>(predator.prey);
    if (prey != nullptr && prey->amount > 0 &&
        within(grazers.try_get<Position>(predator.prey)->at, position.at, 4)) {
        prey->amount = 0;
        energy.amount = std::min(energy.amount + rules.grazer_meal, rules.predator.breeds_at * 1.1F);
    }
}

template <class Kind, class Commands>
void live(Energy& energy, Dice& dice, const Position& position, const Species& species, bool may_breed,
          Commands& later) {
    energy.amount -= species.hunger;
    if (may_breed && energy.amount >= species.breeds_at) {
        energy.amount /= 2;
        later.create(position, Velocity{}, energy, Dice{{next(dice.random)}}, Kind{});
    }
}

[[recs::system(Phase::Tidy)]] inline void
live_as_grazer(Energy& energy, Dice& dice, const Animal::Grazer&, const Position& position,
               const Rules& rules, recs::commands<Position, Velocity, Energy, Dice, Animal::Grazer>& later) {
    live<Animal::Grazer>(energy, dice, position, rules.grazer, true, later);
}

[[recs::system(Phase::Tidy)]] inline void
live_as_predator(Energy& energy, Dice& dice, const Animal::Predator& predator, const Position& position,
                 const Rules& rules,
                 recs::commands<Position, Velocity, Energy, Dice, Animal::Predator>& later) {
    live<Animal::Predator>(energy, dice, position, rules.predator, !predator.has_rival, later);
}

// Plants too.
[[recs::system(Phase::Tidy)]] inline void die(recs::entity self, const Energy& energy,
                                              recs::commands<>& later) {
    if (energy.amount <= 0) {
        later.destroy(self);
    }
}

}  // namespace wild
