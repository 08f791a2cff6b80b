// The game of before.h, after every kind of change.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace after {

struct [[recs::schema(entity_capacity = 5'000)]] Schema {};

enum class Weapon { Bow, Sword, Mace };  // Reordered, Club renamed, Staff removed.
enum Door { Shut, Open };
struct Spot {
    float z = 9, y = 0, x = 0;
};
struct Quest {
    std::vector<Quest> steps;
    [[recs::was("title")]] std::string name;
    int reward = 50;
};

struct [[recs::component]] Armour {
    int plates = 3;
};
struct [[recs::component, recs::was("Life")]] Health {
    bool cursed;
    [[recs::was("hp")]] int points;
};
struct [[recs::component]] Body {
    recs::entity target;
    float mass = 80;
    Spot spot;
};
struct [[recs::component]] Numbers {
    std::int8_t narrowed;
    std::uint64_t now_unsigned;
    float now_float;
    double now_double;
    float now_single;
    int now_integer;
    bool now_bool;
    unsigned now_bits : 3;
    Door now_door;
};
struct [[recs::component]] Gear {
    Weapon weapon = Weapon::Bow;
    long grown[3] = {7, 7, 7};
    Door door = Shut;
};
struct [[recs::component]] Shrunk {
    int values[2];
};
struct [[recs::component]] Reshaped {
    Spot value;
};
struct [[recs::component]] Frozen {
    int turns = 2;
};
struct [[recs::component]] Marker {};
struct [[recs::component]] Race {
    int speed = 4;
    struct [[recs::component, recs::was("Orc")]] Orc {};
    struct [[recs::component, recs::was("Elf")]] Elf {};
};

struct [[recs::resource, recs::was("Journal")]] Diary {
    std::vector<int> scores;
    std::vector<Quest> quests;
    std::string hero;
};
struct [[recs::resource]] Options {
    int volume = 5;
};

}  // namespace after
