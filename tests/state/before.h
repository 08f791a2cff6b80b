// A game as it was released. version1.save was written from this schema, so leave it as it is.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace before {

struct [[recs::schema(entity_capacity = 100)]] Schema {};

enum class Weapon { Sword, Bow, Club, Staff };
enum Door { Shut, Open };
struct Spot {
    float x, y;
};
struct Quest {
    std::string title;
    std::vector<Quest> steps;
};

struct [[recs::component]] Body {
    Spot spot;
    float spin;
    recs::entity target;
};
struct [[recs::component]] Life {
    int hp;
    bool cursed;
};
struct [[recs::component]] Mana {
    int points;
};
struct [[recs::component]] Numbers {
    std::int64_t narrowed;
    int now_unsigned;
    int now_float;
    float now_double;
    double now_single;
    float now_integer;
    int now_bool;
    unsigned now_bits;
    int now_door;
};
struct [[recs::component]] Gear {
    Weapon weapon;
    std::array<short, 2> grown;
    Door door;
};
struct [[recs::component]] Shrunk {
    int values[3];
};
struct [[recs::component]] Reshaped {
    int value;
};
struct [[recs::component]] Frozen {};
struct [[recs::component]] Marker {
    int unused;
};
struct [[recs::component]] Orc {};
struct [[recs::component]] Elf {};

struct [[recs::resource]] Journal {
    std::string hero;
    std::vector<Quest> quests;
    std::vector<std::string> rumours;
    int scores[2];
};
struct [[recs::resource]] Weather {
    std::vector<float> rain;
};

}  // namespace before
