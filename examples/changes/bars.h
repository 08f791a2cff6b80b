// A health bar is drawn again only when its number differs. Nothing marks a change: the generator sees who
// watches what.
#pragma once

#include <cstdio>

#include "recs/scene.h"

namespace bars {

struct [[recs::component]] Unit {
    char name = '?';
};

struct [[recs::component]] Health {
    int points = 10;
};

// It writes every Health, but a write that leaves the value equal is no change.
[[recs::system]] inline void heal(Health& health) {
    health.points += health.points < 10 ? 1 : 0;
}

[[recs::system]] inline void open_bar(const Unit& unit, recs::added<Health>) {
    std::printf("  %c gets a bar\n", unit.name);
}

[[recs::system]] inline void draw_bar(const Unit& unit, const Health& health, recs::changed<Health>) {
    std::printf("  %c shows %d\n", unit.name, health.points);
}

[[recs::system]] inline void close_bar(const Unit& unit, recs::removed<Health>) {
    std::printf("  %c loses its bar\n", unit.name);
}

struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace bars
