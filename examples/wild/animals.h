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
                                                           recs::with<Animal::Grazer>,
                                                           const Position& position, const Herds& herds,
                                                           const Rules& rules) {
    const auto anyone = [](const Neighbour&) { return true; };
    const Neighbour* const threat = nearest(herds.predators, position.at, rules.grazer.sight, anyone);
    if (threat == nullptr) {
        return nullptr;
    }
    velocity.step = mix(velocity.step, unit(position.at - threat->at) * rules.grazer.sprint, 0.3F);
    return &fleeing;
}

// Turns towards the side with more to eat.
[[recs::system(Phase::Decide)]] inline void forage(Velocity& velocity, Dice& dice, recs::with<Animal::Grazer>,
                                                   recs::without<Fleeing>, const Position& position,
                                                   const Meadow& meadow, Plants plants, const Rules& rules) {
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

[[recs::system(Phase::Feed)]] inline void
graze(Energy& energy, recs::with<Animal::Grazer>, recs::without<Fleeing>, const Position& position,
      const Meadow& meadow, recs::view<Energy, recs::with<Plant>> plants, const Rules& rules) {
    Energy* const plant = plants.try_get<Energy>(meadow.plants[Plots::at(position.at)]);
    if (plant != nullptr && plant->amount >= edible) {
        energy.amount += rules.plant_meal * std::exchange(plant->amount, 0.0F);
    }
}

[[recs::system(Phase::Feed)]] inline void
pounce(recs::entity self, const Animal::Predator& predator, const Position& position,
       recs::view<const Position, recs::with<Animal::Grazer>> grazers, recs::send<Bite>& bites) {
    const Position* const prey = grazers.try_get<Position>(predator.prey);
    if (prey != nullptr && within(prey->at, position.at, 4)) {
        bites.to(predator.prey, {self});
    }
}

// Of several predators the first gets the meal, and it is the same one on any number of threads.
[[recs::system(Phase::Feed), recs::after(graze)]] inline void succumb(Energy& energy, recs::inbox<Bite> bites,
                                                                      recs::send<Meal>& meals) {
    if (energy.amount > 0) {
        energy.amount = 0;
        meals.to(bites.front().by);
    }
}

[[recs::system(Phase::Feed)]] inline void devour(Energy& energy, recs::inbox<Meal>, const Rules& rules) {
    energy.amount = std::min(energy.amount + rules.grazer_meal, rules.predator.breeds_at * 1.1F);
}

// `predator` is null for a grazer.
[[recs::system(Phase::Tidy)]] inline void
live(Energy& energy, Dice& dice, recs::with<Animal>, const Animal::Predator* predator,
     const Position& position, const Rules& rules,
     recs::commands<Position, Velocity, Energy, Dice, Animal::Grazer, Animal::Predator>& later) {
    const Species& species = predator != nullptr ? rules.predator : rules.grazer;
    energy.amount -= species.hunger;
    if (energy.amount < species.breeds_at || (predator != nullptr && predator->has_rival)) {
        return;
    }
    energy.amount /= 2;
    const Dice inherited{{next(dice.random)}};
    if (predator != nullptr) {
        later.create(position, Velocity{}, energy, inherited, Animal::Predator{});
    } else {
        later.create(position, Velocity{}, energy, inherited, Animal::Grazer{});
    }
}

// Plants too.
[[recs::system(Phase::Tidy)]] inline void die(recs::entity self, const Energy& energy,
                                              recs::commands<>& later) {
    if (energy.amount <= 0) {
        later.destroy(self);
    }
}

}  // namespace wild
