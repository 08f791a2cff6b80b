// Unions of every form, and then changes to them. version1_unions.save and version2.save were written from
// the first namespace, so leave it as it is.
#pragma once

#include <cstdint>
#include <vector>

#include "recs/scene.h"

namespace overlaid {

struct [[recs::schema(entity_capacity = 200)]] Schema {};

enum class Item { FirstWeapon, Sword = FirstWeapon, Axe };
struct Halves {
    std::int16_t low, high;
};
struct Small {
    std::uint8_t kind;
    std::uint32_t id;
};
struct Bits {
    std::uint32_t solid : 1, wet : 1;
    int slope : 5;
};
struct Vector {
    union {
        float x, r, s;
    };
};
union Number {
    float real;
    std::uint32_t bits;
};
union Cell {
    Small small;
    Bits bits;
    Vector vector;
};

struct [[recs::component]] Loot {
    bool is_gold;
    union {
        Item item;
        int gold;
    };
};
struct [[recs::component]] Packed {
    union {
        Halves halves;
        std::uint32_t whole;
    };
    Number numbers[2];
    union {
        recs::entity target = recs::null;
        std::uint8_t raw[8];
    };
};
struct [[recs::component]] Ground {
    Cell cell;
};
struct [[recs::component]] Place {
    Vector at;
};
struct [[recs::component]] Held {
    Item item;
};
struct [[recs::resource]] Table {
    std::vector<Number> numbers;
};

}  // namespace overlaid

// Every union has its members in another order. One has a new member, and one a renamed member.
namespace reordered {

struct [[recs::schema(entity_capacity = 200)]] Schema {};

enum class Item { Axe = 1, Sword = 0, FirstWeapon = 0 };
struct Vector {
    union {
        float s, r, x;
    };
};
union Number {
    std::uint32_t bits;
    [[recs::was("real")]] float single;
    double wide;
};
union Cell {
    Vector vector;
    overlaid::Bits bits;
    overlaid::Small small;
};

struct [[recs::component]] Loot {
    union {
        int gold;
        Item item;
    };
    bool is_gold;
};
struct [[recs::component]] Packed {
    Number numbers[2];
    union {
        std::uint32_t whole;
        overlaid::Halves halves;
    };
    union {
        std::uint8_t raw[8];
        recs::entity target = recs::null;
    };
};
struct [[recs::component]] Ground {
    Cell cell;
};
struct [[recs::component]] Place {
    Vector at;
};
struct [[recs::component]] Held {
    Item item;
};
struct [[recs::resource]] Table {
    std::vector<Number> numbers;
};

}  // namespace reordered

// In each component something has changed that makes a saved value mean something else.
namespace changed {

struct [[recs::schema(entity_capacity = 200)]] Schema {};

enum class Item { FirstWeapon, Dagger = FirstWeapon, Sword, Axe };
struct Halves {
    std::int16_t high, low;
};
struct Bits {
    std::uint32_t solid : 2, wet : 1;
    int slope : 5;
};
union Cell {
    overlaid::Small small;
    Bits bits;
    overlaid::Vector vector;
};

struct [[recs::component]] Loot {
    bool is_gold;
    union {
        Item item;
        int gold;
    };
};
struct [[recs::component]] Packed {
    union {
        Halves halves;
        std::uint32_t whole;
    };
};
struct [[recs::component]] Ground {
    Cell cell;
};
struct [[recs::component]] Held {
    Item item;
};

}  // namespace changed

// Unions that have lost members, or are gone.
namespace reduced {

struct [[recs::schema(entity_capacity = 200)]] Schema {};

union Cell {
    overlaid::Small small;
    overlaid::Bits bits;
};

struct [[recs::component]] Loot {
    int gold;
};
struct [[recs::component]] Packed {
    overlaid::Number numbers[2];
};
struct [[recs::component]] Ground {
    Cell cell;
};

}  // namespace reduced
