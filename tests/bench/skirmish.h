// Seven systems that branch and draw random numbers, on components of 1 to 48 bytes. Every quantity
// wraps or is refilled, so the mix of branches holds for any number of ticks. Floats are only multiplied
// by powers of two, so a fused multiply and add cannot send one contender down another branch.
#pragma once

#include <array>
#include <cstdint>

#include "twin.h"

namespace BENCH_TWIN skirmish {

enum class Activity : std::uint8_t { rest, wander, flee, fight };

struct [[recs::component]] Stance {
    Activity activity = Activity::rest;
};
struct [[recs::component]] Patience {
    std::uint16_t ticks = 0;
};
struct [[recs::component]] Dice {
    std::uint32_t state = 1;
};
struct [[recs::component]] Health {
    std::int32_t points = 100, deaths = 0;
};
struct [[recs::component]] Position {
    float x = 0, y = 0, z = 0;
};
struct [[recs::component]] Velocity {
    float x = 0, y = 0, z = 0;
};
struct [[recs::component]] Weapon {
    std::uint32_t cooldown = 0, rounds = 6, hits = 0, damage = 0;
};
struct [[recs::component]] Pack {
    std::array<std::uint32_t, 10> goods{};
    std::uint32_t potions = 0, coins = 0;
};

inline constexpr float map_size = 1024;

// A number below `sides`, by xorshift.
inline std::uint32_t roll(Dice& dice, std::uint32_t sides) {
    dice.state ^= dice.state << 13U;
    dice.state ^= dice.state >> 17U;
    dice.state ^= dice.state << 5U;
    return static_cast<std::uint32_t>(std::uint64_t{dice.state} * sides >> 32U);
}

inline float jitter(Dice& dice) {
    return (static_cast<float>(roll(dice, 33)) - 16) / 16;
}

inline float wrapped(float place) {
    return place < 0 ? place + map_size : place >= map_size ? place - map_size : place;
}

[[recs::system]] inline void decide(Stance& stance, Patience& patience, Dice& dice) {
    if (patience.ticks > 0) {
        --patience.ticks;
    } else {
        stance.activity = static_cast<Activity>(roll(dice, 4));
        patience.ticks = static_cast<std::uint16_t>(roll(dice, 16));
    }
}

[[recs::system]] inline void steer(Velocity& velocity, const Stance& stance, Dice& dice) {
    if (stance.activity == Activity::rest) {
        velocity = {};
    } else if (stance.activity == Activity::wander) {
        velocity.x = velocity.x / 2 + jitter(dice);
        velocity.y = velocity.y / 2 + jitter(dice);
    } else if (stance.activity == Activity::flee && roll(dice, 4) == 0) {
        velocity = {4 * jitter(dice), 4 * jitter(dice), 1};
    }
}

[[recs::system]] inline void walk(Position& position, const Velocity& velocity) {
    position.x = wrapped(position.x + velocity.x / 4);
    position.y = wrapped(position.y + velocity.y / 4);
    position.z = position.z > 0 ? position.z - 0.25F : velocity.z;
}

[[recs::system, recs::after(steer)]] inline void attack(Weapon& weapon, const Stance& stance, Dice& dice) {
    if (weapon.cooldown > 0) {
        --weapon.cooldown;
    } else if (weapon.rounds == 0) {
        weapon.rounds = 6;
        weapon.cooldown = 8;
    } else if (stance.activity == Activity::fight) {
        --weapon.rounds;
        weapon.cooldown = roll(dice, 3);
        if (roll(dice, 100) < 60) {
            ++weapon.hits;
            weapon.damage += 5 + roll(dice, 10);
        }
    }
}

[[recs::system, recs::after(attack)]] inline void suffer(Health& health, const Stance& stance,
                                                         const Position& position, Dice& dice) {
    const bool exposed = stance.activity == Activity::fight || position.x < map_size / 8;
    if (exposed && roll(dice, 2) == 0) {
        health.points -= static_cast<std::int32_t>(roll(dice, 30));
        if (health.points <= 0) {
            health = {100, health.deaths + 1};
        }
    }
}

[[recs::system, recs::after(suffer)]] inline void forage(Pack& pack, const Stance& stance, Dice& dice) {
    if (stance.activity != Activity::wander) {
        return;
    }
    const std::uint32_t find = roll(dice, 16);
    if (find < pack.goods.size()) {
        if (++pack.goods[find] == 4) {
            pack.goods[find] = 0;
            pack.coins += 1 + find;
        }
    } else if (find == 15 && pack.potions < 3) {
        ++pack.potions;
    }
}

[[recs::system, recs::after(forage)]] inline void recover(Health& health, Pack& pack, const Stance& stance) {
    if (health.points < 40 && pack.potions > 0) {
        --pack.potions;
        health.points += 40;
    } else if (stance.activity == Activity::rest && health.points < 100) {
        ++health.points;
    }
}

struct [[BENCH_SCHEMA(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace BENCH_TWIN skirmish
