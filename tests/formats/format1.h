// The input of format1.recs.h. Neither may ever change: they stand for headers that users checked in.
#pragma once

#include <array>

#include "recs/scene.h"

namespace format1 {

enum class Group { Spawn, Update };
enum class Side { Left, Right };

struct [[recs::schema(entity_capacity = 5000, group_enum = Group, default_group = Group::Update,
                      pure)]] Schema {};

struct Point {
    float x = 0, y = 0;
};

struct [[recs::component, recs::was("Life")]] Health {
    [[recs::was("hp")]] int points = 100;
    unsigned lives : 3 = 2;
    bool alert = false;
    Side side = Side::Right;
    Point place;
    std::array<int, 2> keys{};
    short scars[2] = {};
};

struct [[recs::component(transient, saved = false)]] Hit {
    int damage = 7;
};

struct [[recs::component]] Mood {
    struct [[recs::component]] Calm {};
    struct [[recs::component]] Afraid {};
};

struct [[recs::resource]] Census {
    int afraid = 0;
};

struct [[recs::resource]] Clock {
    int ticks = 0;
};

[[recs::system(Group::Spawn)]] inline const Hit* strike(Hit& out, const Health&, recs::index i) {
    return i == 0 ? &out : nullptr;
}

[[recs::system]] inline void suffer(Health& health, const Hit& hit) {
    health.points -= hit.damage;
}

[[recs::system]] inline const Mood::Afraid& scare(Mood::Afraid& out, const Health&, const Hit&) {
    return out;
}

[[recs::system, recs::once]] inline void
recruit(Clock& clock, recs::view<const Mood::Calm, recs::without<Hit>> calm, recs::commands<Health>& later) {
    clock.ticks += static_cast<int>(calm.size());
    later.create(Health{});
}

[[recs::on_set]] inline void notice(const Mood::Afraid&, Census& census) {
    ++census.afraid;
}
[[recs::on_reset]] inline void forget(const Mood::Afraid&, Census& census) {
    --census.afraid;
}

}  // namespace format1
