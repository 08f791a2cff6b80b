// One system, which is not marked pure, over two components.
#pragma once

#include "twin.h"

namespace BENCH_TWIN single {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 2;
};

[[recs::system]] inline void move(Position& position, const Velocity& velocity) {
    position.x += velocity.x * 0.25F;
    position.y += velocity.y * 0.25F;
}

struct [[BENCH_SCHEMA(entity_capacity = 1 << 20)]] Schema {};

}  // namespace BENCH_TWIN single
