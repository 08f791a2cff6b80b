// A system with an optional component, and systems that have nothing to do.
#pragma once

#include "recs/scene.h"

namespace optional {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 2;
};
struct [[recs::component]] Boost {
    float x = 3, y = 4;
};

template <int Number>
struct Tag {};
using A [[recs::component]] = Tag<0>;
using B [[recs::component]] = Tag<1>;
using C [[recs::component]] = Tag<2>;

inline double weight(const Position& position) {
    return position.x + position.y;
}

[[recs::system]] inline void move(Position& position, const Velocity& velocity, const Boost* boost) {
    position.x += velocity.x * (boost != nullptr ? boost->x : 1);
    position.y += velocity.y * (boost != nullptr ? boost->y : 1);
}

struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace optional

namespace skipped {

struct [[recs::component]] Position {
    float x = 0;
};
struct [[recs::resource]] Rules {
    bool paused = true;
};

inline bool playing(const Rules& rules) {
    return !rules.paused;
}

[[recs::system, recs::run_if(playing)]] inline void move(Position& position) {
    ++position.x;
}

struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace skipped

namespace unmatched {

struct [[recs::component]] Position {
    float x = 0;
};
struct [[recs::component]] Playing {};

[[recs::system]] inline void move(Position& position, const Playing&) {
    ++position.x;
}

struct [[recs::schema(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace unmatched
