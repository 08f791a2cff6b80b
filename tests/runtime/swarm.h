// Floats, flips and commands in systems that are fused, divided among threads and run side by side.
#pragma once

#include <cstdint>

#include "recs/scene.h"

namespace swarm {

struct [[recs::component]] Position {
    float x = 0, y = 0;
};
struct [[recs::component]] Velocity {
    float x = 1, y = 0;
};
struct [[recs::component]] Heat {
    float degrees = 20;
    struct [[recs::component]] Burning {
        float fuel = 3;
    };
    struct [[recs::component]] Frozen {};
};
struct [[recs::component]] Follower {
    recs::entity leader;
    float distance = 0;
};
struct [[recs::component]] Spin {
    float x = 1, y = 0;
};
struct [[recs::component(transient)]] Bounced {};

struct [[recs::resource]] Physics {
    float drag = 0.9871f, gravity = -0.317f, cosine = 0.8f, sine = 0.6f;
};
struct [[recs::resource]] Totals {
    float spin = 0;
};

// A product and then a sum: two copies of this pair could differ in whether they are contracted.
[[recs::system]] inline void drag(Velocity& velocity, const Physics& physics) {
    velocity.x *= physics.drag;
    velocity.y *= physics.drag;
}

[[recs::system]] inline void fall(Velocity& velocity, const Physics& physics) {
    velocity.y += physics.gravity;
}

[[recs::system]] inline void travel(Position& position, const Velocity& velocity) {
    position.x += velocity.x * 0.3f;
    position.y += velocity.y * 0.3f;
}

[[recs::system]] inline Bounced* bounce(Bounced& bounced, const Position& position) {
    return position.y < 0 ? &bounced : nullptr;
}

[[recs::system]] inline Heat::Burning* ignite(Heat::Burning& burning, const Bounced&,
                                              const Position& position) {
    burning.fuel += position.x * 0.1f;
    return position.x > 0.5f ? &burning : nullptr;
}

[[recs::system]] inline void burn(const Heat::Burning& burning, Heat& heat, recs::entity self,
                                  recs::commands<Position, Velocity, Follower, Heat::Frozen>& commands) {
    heat.degrees = heat.degrees * 0.9f + burning.fuel;
    if (burning.fuel > 3.3f) {
        commands.destroy(self);
        commands.create(Position{0, heat.degrees * 0.01f}, Velocity{burning.fuel * 0.2f, 0});
    } else if (self.index() % 16 == 0) {
        commands.set<Heat::Frozen>(self);
        commands.create(Follower{self, heat.degrees});
    }
}

[[recs::system]] inline void follow(Follower& follower, recs::view<const Position> positions) {
    if (const Position* const leader = positions.try_get<Position>(follower.leader)) {
        follower.distance = follower.distance * 0.7f + leader->x * leader->y;
    }
}

// A sweep without flips may walk a list of its matches, so the rest have a group of their own.
enum class Group { Flipping, Plain };

// A rotation may round differently in a vector loop and in a walk over bits or a list.
[[recs::system(Group::Plain)]] inline void rotate(Spin& spin, const Physics& physics) {
    spin = {spin.x * physics.cosine - spin.y * physics.sine, spin.x * physics.sine + spin.y * physics.cosine};
}

[[recs::system(Group::Plain)]] inline void sum(const Spin& spin, Totals& totals) {
    totals.spin += spin.x;
}

struct [[recs::schema(entity_capacity = 270'001, group_enum = Group, pure)]] Schema {};

}  // namespace swarm

// Its systems call back into the test, which sees where and when they run.
namespace probed {

struct [[recs::component]] Left {};
struct [[recs::component]] Right {};
struct [[recs::component]] Wide {
    int visits = 0;
};
struct [[recs::component]] Alone {};
struct [[recs::component(transient)]] Spark {};

struct [[recs::resource]] Probe {
    void (*visit)(recs::index i);
};
struct [[recs::resource]] LeftSum {
    int total;
};
struct [[recs::resource]] RightSum {
    int total;
};

[[recs::system]] inline void wide(Wide& wide, recs::index i, const Probe& probe,
                                  recs::commands<Alone>& commands) {
    ++wide.visits;
    if (i % 4096 == 0) {
        commands.set<Alone>(i);
        probe.visit(i);
    }
}

[[recs::system, recs::impure]] inline void alone(const Alone&, recs::index i, const Probe& probe) {
    probe.visit(i);
}

// Neither can be divided, and a system that runs once is never fused: two sweeps side by side.
[[recs::system]] inline void left(const Left&, recs::index i, const Probe& probe, LeftSum& sum) {
    ++sum.total;
    probe.visit(i);
}

[[recs::system, recs::once]] inline void right(recs::view<const Right> rights, const Probe& probe,
                                               RightSum& sum) {
    for (const auto [e, tag] : rights) {
        ++sum.total;
        probe.visit(e.index());
    }
}

struct [[recs::schema(entity_capacity = 40'001, pure)]] Schema {};

}  // namespace probed
