// Types at the limits of a save: deep, large, dense, and odd.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace deep {

struct [[recs::schema(entity_capacity = 1)]] Schema {};

template <class T>
using Eight = T[1][1][1][1][1][1][1][1];
using SixtyThree = Eight<Eight<Eight<Eight<Eight<Eight<Eight<int[1][1][1][1][1][1][1]>>>>>>>;

struct [[recs::component]] Well {
    SixtyThree value;
};

}  // namespace deep

namespace deeper {

struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::component]] Well {
    deep::SixtyThree value[1];
};

}  // namespace deeper

namespace large {

struct [[recs::schema(entity_capacity = 2)]] Schema {};

struct Tile {
    std::uint8_t cells[300][256];
    bool dirty;
};
struct [[recs::component]] Terrain {
    Tile tile;
    union {
        std::uint16_t heights[40'000];
        unsigned flag : 1;
    };
};
struct [[recs::resource]] Atlas {
    std::array<Tile, 1> fixed;
    std::vector<Tile> tiles;
};

}  // namespace large

namespace larger {

struct [[recs::schema(entity_capacity = 2)]] Schema {};

struct Tile {
    bool dirty = false;
    int added = 7;
    std::uint16_t cells[300][256] = {};
};
struct [[recs::component]] Terrain {
    union {
        unsigned flag : 1;
        std::uint16_t heights[40'000];
    };
    Tile tile;
};
struct [[recs::resource]] Atlas {
    std::vector<Tile> tiles;
    std::array<Tile, 1> fixed;
};

}  // namespace larger

namespace dense {

struct [[recs::schema(entity_capacity = 1 << 16)]] Schema {};

enum Door { Shut, Open };
struct Node {
    int value = 0;
    std::vector<Node> children;
    std::string label;
};

struct [[recs::component]] Stats {
    std::uint8_t level, luck;
    std::int16_t health;
    std::uint16_t tile[2];
};
struct [[recs::component]] Gate {
    Door door;
};
struct [[recs::resource]] Tree {
    Node root;
};

}  // namespace dense

// The tree's one type has become two, whose fields have different orders.
namespace unrolled {

struct [[recs::schema(entity_capacity = 1 << 16)]] Schema {};

struct Leaf {
    std::string label;
    int value = 0;
};
struct Trunk {
    std::vector<Leaf> children;
    int value = 0;
    std::string label;
};
struct [[recs::resource]] Tree {
    Trunk root;
};

}  // namespace unrolled
