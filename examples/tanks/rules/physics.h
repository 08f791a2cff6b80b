// Each hull is a Box2D body. A save holds poses and velocities, and the hooks make the bodies from those.
#pragma once

#include <memory>

#include "terrain.h"

class b2Body;
class b2World;

namespace tanks {

struct Remover {
    void operator()(b2World* world) const;
    void operator()(b2Body* body) const;
};

// Makes a world without gravity.
std::unique_ptr<b2World, Remover> make_world();

struct [[recs::resource(saved = false)]] Physics {
    std::unique_ptr<b2World, Remover> world = make_world();
};

// As Box2D counts them. All the walls are one.
int count_bodies(const Physics& physics);

// It leaves the world whenever the component goes.
struct [[recs::component(relaxed, saved = false)]] Body {
    std::unique_ptr<b2Body, Remover> body;
};

[[recs::on_load]] void add_walls(const Terrain& terrain, Physics& physics);

[[recs::on_set, recs::on_load]] void add_body(const Hull& hull, recs::entity self,
                                              recs::view<const Pose, const Motion> states, Physics& physics,
                                              recs::commands<Body>& later);

// These reach into Box2D through pointers, so they are the only systems of the game that are not pure.

[[recs::system(Phase::Physics), recs::impure, recs::run_if(running)]] void push(const Body& body,
                                                                                const Throttle& throttle);

[[recs::system(Phase::Physics), recs::once, recs::impure, recs::run_if(running), recs::after(push)]] void
step_world(Physics& physics);

[[recs::system(Phase::Physics), recs::impure, recs::run_if(running), recs::after(step_world)]] void
follow(Pose& pose, Motion& motion, const Body& body);

}  // namespace tanks
