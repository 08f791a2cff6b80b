// All that the ecosystem knows. Lengths are in pixels and times in ticks.
#pragma once

#include <cstddef>
#include <vector>

#include "../showcase/random.h"
#include "../showcase/vec.h"
#include "recs/scene.h"

namespace wild {

using showcase::Vec;

inline constexpr Vec world{1280, 592};

enum class Phase { Sense, Decide, Move, Feed, Tidy };

struct [[recs::schema(entity_capacity = 32'768, group_enum = Phase, pure)]] Schema {};

struct [[recs::component]] Position {
    Vec at;
};

struct [[recs::component]] Velocity {
    Vec step;
};

// What is eaten drops to zero, and then dies as if it had starved.
struct [[recs::component]] Energy {
    float amount = 0;
};

// Each living thing has dice of its own, so its systems can run on any thread.
struct [[recs::component]] Dice {
    showcase::Random random;
};

struct [[recs::component]] Plant {};

struct [[recs::component]] Animal {
    struct [[recs::component]] Grazer {};

    struct [[recs::component]] Predator {
        recs::entity prey;
        bool has_rival = false;
    };
};

struct [[recs::component(transient)]] Fleeing {};

struct [[recs::event]] Bite {
    recs::entity by;
};

struct [[recs::event]] Meal {};

struct Species {
    float walk = 0;
    float sprint = 0;
    float sight = 0;
    float hunger = 0;  // Energy lost in a tick.
    float breeds_at = 0;
};

struct [[recs::resource]] Rules {
    float plant_growth = 0.003F;
    float seed_chance = 0.01F;
    float plant_meal = 0.25F;
    float grazer_meal = 0.5F;
    Species grazer{0.6F, 1.25F, 30, 0.0036F, 1.5F};
    Species predator{0.7F, 1.9F, 44, 0.0013F, 1.6F};
};

// Divides the world into squares.
template <int Side>
struct Tiling {
    static constexpr float side = Side;
    static constexpr std::size_t columns = (static_cast<std::size_t>(world.x) + Side - 1) / Side;
    static constexpr std::size_t rows = (static_cast<std::size_t>(world.y) + Side - 1) / Side;
    static constexpr std::size_t size = columns * rows;

    static std::size_t column(float x) {
        return static_cast<unsigned>(showcase::limit(x / side, 0, columns - 1));
    }
    static std::size_t row(float y) { return static_cast<unsigned>(showcase::limit(y / side, 0, rows - 1)); }
    static std::size_t at(Vec place) { return row(place.y) * columns + column(place.x); }
};

// A plot has room for one plant.
using Plots = Tiling<8>;

struct [[recs::resource]] Land {
    std::vector<float> fertility;  // Of each plot. Water is below zero.
};

inline bool is_dry(const Land& land, Vec at) {
    return at.x >= 0 && at.x < world.x && at.y >= 0 && at.y < world.y && land.fertility[Plots::at(at)] >= 0;
}

}  // namespace wild
