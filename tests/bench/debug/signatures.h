// One small system for each shape of signature. Each has a component of its own, so a scene's entities decide
// which of them run.
#pragma once

#include "../twin.h"

namespace BENCH_TWIN signatures {

struct [[recs::component]] Velocity {
    float x = 1, y = 2;
};
struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::component]] Numbered {
    float x = 0;
    recs::index own = 0;
};
struct [[recs::component]] Named {
    float x = 0;
    recs::entity own;
};
struct [[recs::component]] Wind {
    float x = 3, y = 4;
};
struct [[recs::component]] Drift {
    float x = 0, y = 0;
};
struct [[recs::component]] Heading {
    float x = 0, y = 0;
};

[[recs::system]] inline void move(Position& position, const Velocity& velocity) {
    position.x += velocity.x * 0.25F;
    position.y += velocity.y * 0.25F;
}

[[recs::system]] inline void number(recs::index self, Numbered& numbered, const Velocity& velocity) {
    numbered.x += velocity.x * 0.25F;
    numbered.own = self;
}

[[recs::system]] inline void name(recs::entity self, Named& named, const Velocity& velocity) {
    named.x += velocity.x * 0.25F;
    named.own = self;
}

[[recs::system]] inline const Heading& steer(Heading& out, const Wind& wind) {
    out.x += wind.x * 0.25F;
    out.y += wind.y * 0.25F;
    return out;
}

// The others are fused, and this one runs alone.
[[recs::system, recs::impure]] inline void drift(Drift& drift, const Velocity& velocity) {
    drift.x += velocity.x * 0.25F;
    drift.y += velocity.y * 0.25F;
}

struct [[BENCH_SCHEMA(entity_capacity = 1 << 20, pure)]] Schema {};

}  // namespace BENCH_TWIN signatures
