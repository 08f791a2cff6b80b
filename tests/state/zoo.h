// A schema with one of everything that reflection, snapshots and saves must handle.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "basics.h"
#include "recs/scene.h"

namespace zoo {

enum class Phase { Simulate, Count };
struct [[recs::schema(entity_capacity = 9'000, group_enum = Phase)]] Schema {};

struct Branch {
    std::string label;
    std::vector<Branch> children;
};

struct [[recs::component]] Body {
    Point position;
    char grade = 'a';  // Padding follows.
    double mass = 2;
};
struct [[recs::component]] Mind {
    Mood mood = Mood::Calm;
    unsigned fear : 3 = 1;
    int trust : 4 = 0;
    bool asleep : 1 = false;
    recs::entity follows;
};
struct [[recs::component]] Route {
    std::array<Point, 2> stops;
    long visits[2][2];
    union {
        std::uint32_t colour;
        unsigned char channels[4];
    };
};
struct [[recs::component]] Animal {
    int age = 0;
    struct [[recs::component]] Bird {
        float span = 1.5f;
    };
    struct [[recs::component]] Fish {};
};
struct [[recs::component(saved = false)]] Sprite {
    int texture = -1;
    struct [[recs::component]] Blinking {};
};

struct [[recs::resource]] Keeper {
    std::string name = "Kim";
    std::vector<std::pair<int, std::string>> notes;
    std::vector<bool> gates;
    Branch family;
    std::uint64_t ticks = 0;
};
struct [[recs::resource(saved = false)]] Probe {
    int hooks = 0;
    void* window = nullptr;
};

[[recs::on_set]] inline void arrived(const Mind&, Probe& probe) {
    ++probe.hooks;
}
[[recs::on_reset]] inline void left(const Mind&, Probe& probe) {
    ++probe.hooks;
}

[[recs::system, recs::pure]] inline void wander(Body& body) {
    body.position.x += 1;
}
[[recs::system, recs::pure]] inline void grow(Animal& animal) {
    ++animal.age;
}
[[recs::system(Phase::Count)]] inline void breed(recs::entity self, const Animal& animal,
                                                 recs::commands<Animal, Body>& commands) {
    if (animal.age % 5 == 4) {
        commands.create(Animal{}, Body{{1, static_cast<float>(self.index())}});
        commands.destroy(self);
    }
}
[[recs::system(Phase::Count), recs::once]] inline void count_tick(Keeper& keeper) {
    ++keeper.ticks;
}

}  // namespace zoo
