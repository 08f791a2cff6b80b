// All that the game knows. Lengths are in pixels and times in ticks.
#pragma once

#include "../showcase/color.h"
#include "../showcase/random.h"
#include "../showcase/vec.h"
#include "recs/scene.h"

namespace game {

using showcase::Color;
using showcase::Vec;

inline constexpr Vec arena{1280, 696};
inline constexpr int player_health = 5;

enum class Phase { Sense, Decide, Move, Collide, Tidy };

struct [[recs::schema(entity_capacity = 2048, group_enum = Phase, pure)]] Schema {};

struct [[recs::component]] Position {
    Vec at;
};

struct [[recs::component]] Velocity {
    Vec step;
};

struct [[recs::component]] Body {
    float radius = 0;
    Color color;
};

struct [[recs::component]] Health {
    int points = 1;
};

// Lit up by a hit. The player cannot be hurt meanwhile.
struct [[recs::component]] Stunned {
    int ticks_left = 0;
};

struct [[recs::component]] Lifetime {
    int ticks_left = 0;
};

struct [[recs::component]] Player {
    Vec aim{1, 0};
    int reload = 0;
    int volleys = 0;
};

// Every enemy is of one kind, and a brute in one mood: setting a child resets its siblings.
struct [[recs::component]] Enemy {
    int bounty = 0;

    struct [[recs::component]] Chaser {};

    struct [[recs::component]] Weaver {
        float sway = 0;
    };

    struct [[recs::component]] Gunner {
        int reload = 90;
    };

    struct [[recs::component]] Brute {
        struct [[recs::component]] Calm {};
        struct [[recs::component]] Enraged {};
    };
};

struct [[recs::component]] Shot {
    struct [[recs::component]] Friendly {
        int damage = 1;
    };

    struct [[recs::component]] Hostile {};
};

struct [[recs::component]] Homing {
    recs::entity target;
};

struct [[recs::component]] Spark {};

struct [[recs::event]] Hit {
    int damage = 0;
};

struct [[recs::resource]] Controls {
    Vec move;
    Vec aim;
    bool fire = false;
    bool autopilot = true;
};

// Where the enemies last saw the player.
struct [[recs::resource]] Quarry {
    Vec at;
};

struct [[recs::resource]] Round {
    int ticks = 0;
    int wave = 0;
    int enemies_to_come = 0;
};

struct [[recs::resource]] Score {
    int points = 0;
    int kills = 0;
    int homing_hits = 0;
};

// In the scene, so that rewinding time rewinds luck as well.
struct [[recs::resource]] Luck {
    showcase::Random random;
};

using Enemies = recs::view<const Position, recs::with<Enemy>>;

// Null when there is none.
inline recs::entity nearest(const Enemies& enemies, Vec to) {
    recs::entity best;
    float best_distance = 0;
    for (const auto [enemy, position] : enemies) {
        const float distance = length(position.at - to);
        if (best == recs::null || distance < best_distance) {
            best = enemy;
            best_distance = distance;
        }
    }
    return best;
}

}  // namespace game
