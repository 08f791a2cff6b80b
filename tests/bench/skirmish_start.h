// The entities that every contender starts the skirmish with.
#pragma once

#include "harness.h"
#include "skirmish.h"

namespace BENCH_TWIN skirmish {

inline constexpr unsigned size_exponents[] = {14, 20};

inline std::string row_name(unsigned exponent) {
    return "skirmish/" + std::to_string(exponent) + "/";
}

// With one seed, neighbours take the same branches. That shows what the wrongly guessed ones cost.
enum class seeds : std::uint8_t { one_each, one_for_all };
inline constexpr const char* one_seed_row = "skirmish/one_seed/";

// Calls add(components...) for animals, traders and soldiers in random order. Each starts in the midst
// of things, so that the first ticks branch as later ones do.
template <class Add>
void populate(std::uint32_t count, seeds seeding, Add add) {
    for (const std::uint32_t number : bench::shuffled(count)) {
        Dice dice{(seeding == seeds::one_each ? number + 1 : 1) * 2'654'435'761U};
        const Stance stance{static_cast<Activity>(roll(dice, 4))};
        const Patience patience{static_cast<std::uint16_t>(roll(dice, 1 + roll(dice, 16)))};
        const Position position{static_cast<float>(roll(dice, 1024)), static_cast<float>(roll(dice, 1024))};
        const Health health{static_cast<std::int32_t>(1 + roll(dice, 100))};
        const Weapon weapon{roll(dice, 3), roll(dice, 7)};
        Pack pack{.potions = roll(dice, 2)};
        for (std::uint32_t& held : pack.goods) {
            held = roll(dice, 4);
        }
        if (number % 3 == 0) {
            add(stance, patience, dice, position, Velocity{});
        } else if (number % 3 == 1) {
            add(stance, patience, dice, position, Velocity{}, health, pack);
        } else {
            add(stance, patience, dice, position, Velocity{}, health, pack, weapon);
        }
    }
}

inline double weight(const Position& position) {
    return double{position.x} + position.y + position.z;
}
inline double weight(const Health& health) {
    return health.points + 100.0 * health.deaths;
}
inline double weight(const Weapon& weapon) {
    return weapon.hits + weapon.damage;
}
inline double weight(const Pack& pack) {
    return pack.potions + pack.coins;
}

}  // namespace BENCH_TWIN skirmish
