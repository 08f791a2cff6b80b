// Binds Box2D bodies to entities. A save holds each crate's state, and its body is made again from that.
#pragma once

#include <memory>

#include <box2d/box2d.h>

#include "recs/scene.h"

namespace crates {

struct [[recs::schema(entity_capacity = 1000)]] Schema {};

struct [[recs::resource(saved = false)]] Physics {
    b2World world{{0, -10}};
};

struct [[recs::component]] Crate {
    b2Vec2 position{0, 0}, velocity{0, 0};
};

// It leaves the world whenever the component goes: by reset, destroy, a load or the end of the scene.
struct [[recs::component(relaxed, saved = false)]] Body {
    struct remover {
        void operator()(b2Body* body) const { body->GetWorld()->DestroyBody(body); }
    };
    std::unique_ptr<b2Body, remover> body;
};

[[recs::on_set, recs::on_load]] inline void add_body(const Crate& crate, recs::entity self, Physics& physics,
                                                     recs::commands<Body>& later) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = crate.position;
    definition.linearVelocity = crate.velocity;
    b2PolygonShape square;
    square.SetAsBox(0.5F, 0.5F);
    Body made;
    made.body.reset(physics.world.CreateBody(&definition));
    made.body->CreateFixture(&square, 1);
    later.set(self, std::move(made));
}

[[recs::system, recs::once]] inline void step(Physics& physics) {
    physics.world.Step(1.0F / 60, 8, 3);
}

[[recs::system, recs::after(step)]] inline void follow(Crate& crate, const Body& bound) {
    crate = {bound.body->GetPosition(), bound.body->GetLinearVelocity()};
}

}  // namespace crates
