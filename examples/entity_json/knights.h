#pragma once

#include <array>

#include "recs/scene.h"

namespace knights {

struct [[recs::schema(entity_capacity = 100)]] Schema {};

enum class Item { Nothing, Sword, Shield };
struct Point {
    float x = 0, y = 0;
};

struct [[recs::component]] Patrol {
    std::array<Point, 2> stops;
    recs::entity escorts;
};
struct [[recs::component]] Knight {
    Item hands[2] = {Item::Sword, Item::Nothing};
    unsigned rank : 4 = 9;
    bool mounted : 1 = true;
};
struct [[recs::component]] Royal {};

}  // namespace knights
