// A million balls in a box. The three systems are pure, so they run as one sweep on any number of threads.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "../showcase/random.h"
#include "recs/scene.h"

namespace balls {

inline constexpr recs::index ball_count = 1'000'000;
inline constexpr float box_width = 1280;
inline constexpr float box_height = 720;
inline constexpr float tick_seconds = 1.0F / 60;

struct [[recs::schema(entity_capacity = ball_count, pure)]] Schema {};

struct [[recs::component]] Position {
    float x = 0, y = 0;
};

struct [[recs::component]] Velocity {
    float x = 0, y = 0;
};

struct [[recs::component]] Radius {
    float pixels = 0;
};

struct [[recs::component]] Paint {
    std::uint8_t hue = 0;
};

struct [[recs::resource]] Gravity {
    float x = 0, y = 240;
};

[[recs::system]] inline void fall(Velocity& velocity, const Gravity& gravity) {
    velocity.x += gravity.x * tick_seconds;
    velocity.y += gravity.y * tick_seconds;
}

[[recs::system]] inline void fly(Position& position, const Velocity& velocity) {
    position.x += velocity.x * tick_seconds;
    position.y += velocity.y * tick_seconds;
}

// Selects where it could branch, which lets the compiler vectorise the sweep.
inline void reflect(float& place, float& speed, float low, float high) {
    const float above = place < low ? low : place;
    const float inside = above > high ? high : above;
    speed = inside == place ? speed : -speed;
    place = inside + (inside - place);
}

[[recs::system, recs::after(fly)]] inline void bounce(Position& position, Velocity& velocity,
                                                      const Radius& radius) {
    reflect(position.x, velocity.x, radius.pixels, box_width - radius.pixels);
    reflect(position.y, velocity.y, radius.pixels, box_height - radius.pixels);
}

struct Ball {
    Position position;
    Velocity velocity;
    Radius radius;
    Paint paint;
};

// The balls leave one point in rings, which the walls fold into ribbons. Most are specks and a few are big.
inline Ball launch(recs::index number, std::uint64_t seed) {
    constexpr recs::index rings = 8;
    showcase::Random random = showcase::stream(seed, number);
    const recs::index ring = number / (ball_count / rings);
    // Neighbours in memory are neighbours on the screen, which makes drawing them faster.
    const float turn = static_cast<float>(number % (ball_count / rings)) * rings / ball_count;
    const float angle = turn * 2 * std::numbers::pi_v<float>;
    const float speed = 60 + 42 * static_cast<float>(ring) + showcase::uniform(random, 0, 14);
    const float rarity = showcase::uniform(random, 0.00002F, 1);
    return {{box_width * 0.4F, box_height * 0.4F},
            {speed * std::cos(angle) + 40, speed * std::sin(angle)},
            {0.5F + 0.05F / std::sqrt(rarity)},
            {static_cast<std::uint8_t>(ring * 256 / rings +
                                       static_cast<recs::index>(std::abs(turn - 0.5F) * 48))}};
}

// A template, because the scene's calls need the generated header and this one comes before it.
template <class Scene>
void fill(Scene& scene, std::uint64_t seed) {
    scene.init();
    for (recs::index number = 0; number < ball_count; ++number) {
        const Ball ball = launch(number, seed);
        scene.create(ball.position, ball.velocity, ball.radius, ball.paint);
    }
}

}  // namespace balls
