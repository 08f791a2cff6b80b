// A field of every kind that the inspector treats in its own way.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace farm {

struct [[recs::schema(entity_capacity = 100'000)]] Schema {};

enum class Mood { Calm, Cross };

struct Point {
    float x = 0, y = 0;
};

struct [[recs::component]] Cow {
    Point at{1.5F, 2.5F};
    std::uint8_t age = 7;
    Mood mood = Mood::Calm;
    bool milked = false;
    unsigned spots : 4 = 9;
    recs::entity calf;
};

struct [[recs::component]] Hen {
    int eggs = 33;
};

struct [[recs::component]] Asleep {};

struct [[recs::component, recs::link(tree)]] Follows {
    recs::entity leader;
    int gap = 41;
};

struct [[recs::resource(saved = false)]] Barn {
    std::string owner = "Ann";
    std::vector<int> bales;
    std::vector<bool> doors;
    std::map<int, int> ledger;
    const Point* gate = nullptr;
};

struct [[recs::event(keep = 2)]] Moo {
    int loudness = 0;
};

[[recs::system]] inline void lay(Hen& hen) {
    ++hen.eggs;
}

}  // namespace farm

namespace wasteland {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
}  // namespace wasteland
