#include "physics.h"

#include <box2d/box2d.h>

namespace tanks {
namespace {

// The share of its speed that a hull loses in a second, which also lets a parked one fall asleep.
constexpr float drag = 5;
constexpr float drag_when_braking = 60;

// Box2D aborts on a number that is not finite, and the inspector can write any.
b2Vec2 to_box2d(Vec v) {
    constexpr float most = 1e4F;
    return {showcase::limit(v.x, -most, most), showcase::limit(v.y, -most, most)};
}

void add_box(b2Body& walls, Vec low, Vec high) {
    const b2Vec2 half = to_box2d((high - low) * 0.5F);
    b2PolygonShape box;
    box.SetAsBox(std::max(half.x, 0.1F), std::max(half.y, 0.1F), to_box2d((low + high) * 0.5F), 0);
    walls.CreateFixture(&box, 0);
}

}  // namespace

void Remover::operator()(b2World* world) const {
    delete world;
}

void Remover::operator()(b2Body* body) const {
    body->GetWorld()->DestroyBody(body);
}

std::unique_ptr<b2World, Remover> make_world() {
    std::unique_ptr<b2World, Remover> world{new b2World{{0, 0}}};
    world->SetContinuousPhysics(false);  // No hull crosses a wall in one tick.
    return world;
}

int count_bodies(const Physics& physics) {
    return physics.world->GetBodyCount();
}

// One box for each stretch of a row that stops tanks, and a ring of them round the map.
void add_walls(const Terrain& terrain, Physics& physics) {
    const b2BodyDef definition;
    b2Body& walls = *physics.world->CreateBody(&definition);
    for (int y = -1; y <= terrain.height(); ++y) {
        for (int x = -1; x <= terrain.width(); ++x) {
            const int first = x;
            while (x <= terrain.width() && !lets_tanks_by(terrain.at(x, y))) {
                ++x;
            }
            if (x != first) {
                add_box(walls, terrain.corner_of(first, y), terrain.corner_of(x, y + 1));
            }
        }
    }
}

void add_body(const Hull& hull, recs::entity self, recs::view<const Pose, const Motion> states,
              Physics& physics, recs::commands<Body>& later) {
    if (!states.contains(self)) {
        return;
    }
    const Pose& pose = *states.try_get<Pose>(self);
    b2BodyDef definition;
    definition.type = hull.speed > 0 ? b2_dynamicBody : b2_staticBody;
    definition.position = to_box2d(pose.at);
    definition.angle = showcase::limit(pose.angle, -1e6F, 1e6F);
    definition.linearVelocity = to_box2d(states.try_get<Motion>(self)->velocity);
    definition.linearDamping = drag;

    // Round and slippery, so that a crowd flows through a gap.
    b2CircleShape circle;
    circle.m_radius = showcase::limit(hull.radius, 0.1F, 100);
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.density = 1;
    fixture.friction = 0;

    Body made;
    made.body.reset(physics.world->CreateBody(&definition));
    made.body->CreateFixture(&fixture);
    later.set(self, std::move(made));
}

void push(const Body& body, const Throttle& throttle) {
    if (b2Body* const hull = body.body.get()) {
        const Vec force = showcase::at_angle(hull->GetAngle()) * (throttle.speed * drag);
        hull->ApplyForceToCenter(hull->GetMass() * to_box2d(force), throttle.speed != 0);
        hull->SetLinearDamping(throttle.brakes ? drag_when_braking : drag);
        hull->SetAngularVelocity(showcase::limit(throttle.spin, -100, 100));
    }
}

void step_world(Physics& physics) {
    physics.world->Step(tick_seconds, 4, 2);
}

void follow(Pose& pose, Motion& motion, const Body& body) {
    if (const b2Body* const hull = body.body.get()) {
        pose = {{hull->GetPosition().x, hull->GetPosition().y}, hull->GetAngle()};
        motion.velocity = {hull->GetLinearVelocity().x, hull->GetLinearVelocity().y};
    }
}

}  // namespace tanks
