#include "draw.h"

#include <string>

#include "game.recs.h"

namespace game {
namespace {

using Scene = recs::scene<Schema>;
using showcase::Align;
using showcase::Canvas;
using showcase::grey;
using showcase::white;

constexpr Color time_color{90, 170, 255};

void draw_floor(Canvas& canvas, bool rewinding) {
    constexpr int tile = 40;
    canvas.clear(rewinding ? Color{4, 11, 28} : Color{5, 6, 14});
    for (int at = tile; at < Canvas::width; at += tile) {
        canvas.box({static_cast<float>(at), 0}, {1, Canvas::size.y}, time_color, 0.1F);
        canvas.box({0, static_cast<float>(at)}, {Canvas::size.x, 1}, time_color, 0.1F);
    }
}

void draw_polygon(Canvas& canvas, Vec centre, Vec first_corner, int sides, Color color) {
    Vec previous = first_corner;
    for (int side = 1; side <= sides; ++side) {
        const Vec turn =
            showcase::at_angle(showcase::full_turn * static_cast<float>(side) / static_cast<float>(sides));
        const Vec corner = first_corner * turn.x + sideways(first_corner) * turn.y;
        canvas.line(centre + previous, centre + corner, 3, color);
        previous = corner;
    }
}

void draw_ship(Canvas& canvas, Vec at, Vec ahead, Color color) {
    const Vec wing = sideways(ahead) * 0.7F;
    canvas.outline({at + ahead, at - ahead * 0.7F + wing, at - ahead * 0.3F, at - ahead * 0.7F - wing}, 3,
                   color);
}

template <class Kind>
void draw_enemies(const Scene& scene, Canvas& canvas, int sides) {
    for (const auto [enemy, position, velocity, body, stunned] :
         scene.view<const Position, const Velocity, const Body, recs::maybe<const Stunned>,
                    recs::with<Kind>>()) {
        const Color color = stunned != nullptr ? white : body.color;
        const Vec corner = unit(velocity.step) * (body.radius * 1.15F);
        canvas.disc(position.at, body.radius * 0.3F, color);
        draw_polygon(canvas, position.at, corner, sides, color);
    }
}

void draw_arena(const Scene& scene, Canvas& canvas) {
    for (const auto [spark, position, velocity, body, lifetime] :
         scene.view<const Position, const Velocity, const Body, const Lifetime, recs::with<Spark>>()) {
        const Color faded = dim(body.color, 0.15F + static_cast<float>(lifetime.ticks_left) / 24);
        canvas.line(position.at, position.at - velocity.step * 3, body.radius, faded);
    }
    for (const auto [shot, position, velocity, body] :
         scene.view<const Position, const Velocity, const Body, recs::with<Shot>>()) {
        canvas.line(position.at, position.at - velocity.step, body.radius * 1.4F, body.color);
    }
    draw_enemies<Enemy::Chaser>(scene, canvas, 3);
    draw_enemies<Enemy::Weaver>(scene, canvas, 4);
    draw_enemies<Enemy::Gunner>(scene, canvas, 5);
    draw_enemies<Enemy::Brute>(scene, canvas, 6);
    for (const auto [ship, position, body, player, stunned] :
         scene.view<const Position, const Body, const Player, recs::maybe<const Stunned>>()) {
        const bool blinks = stunned != nullptr && stunned->ticks_left / 5 % 2 == 0;
        draw_ship(canvas, position.at, player.aim * 19, blinks ? Color{255, 60, 50} : body.color);
    }
}

void draw_dashboard(const Scene& scene, const Dashboard& dashboard, Canvas& canvas) {
    const float middle = arena.x / 2;
    canvas.text({24, 20}, std::to_string(scene.get<Score>().points), white, 5);
    canvas.text({24, 68}, "WAVE " + std::to_string(scene.get<Round>().wave), grey);
    for (const auto [ship, health] : scene.view<const Health, recs::with<Player>>()) {
        for (int point = 0; point < player_health; ++point) {
            draw_ship(canvas, {arena.x - 36 - 32 * static_cast<float>(point), 36}, {0, -13},
                      point < health.points ? white : dim(grey, 0.3F));
        }
    }
    canvas.box({middle - 120, 24}, {240, 6}, time_color, 0.25F);
    canvas.box({middle - 120, 24}, {240 * dashboard.history_fullness, 6}, time_color);
    canvas.text({middle, 40}, dashboard.rewinding ? "<< REWINDING" : "SPACE REWINDS", time_color, 2,
                Align::centre);

    if (scene.count<Player>() == 0) {
        canvas.text({middle, 270}, "GAME OVER", white, 9, Align::centre);
        canvas.text({middle, 370}, "R restarts. Or hold Space and undo it.", grey, 3, Align::centre);
    } else if (dashboard.autopilot) {
        canvas.text({middle, arena.y - 40}, "AUTOPILOT: PRESS W, A, S OR D TO TAKE OVER", grey, 2,
                    Align::centre);
    }
}

}  // namespace

void draw(const Scene& scene, const Dashboard& dashboard, Canvas& canvas) {
    draw_floor(canvas, dashboard.rewinding);
    draw_arena(scene, canvas);
    canvas.bloom(1);
    draw_dashboard(scene, dashboard, canvas);
}

}  // namespace game
