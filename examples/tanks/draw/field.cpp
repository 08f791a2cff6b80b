#include "field.h"

namespace tanks {
namespace {

using showcase::at_angle;
using showcase::Image;
using showcase::white;

constexpr Vec shadow_offset{0.35F, 0.45F};
constexpr float least_zoom_for_detail = 4;
constexpr Color flame{255, 150, 40};
constexpr Color flash{255, 244, 190};

// A place and a direction on the screen, around which shapes are given in metres.
struct Stencil {
    Image& image;
    Vec at;
    Vec ahead;
    float zoom;

    [[nodiscard]] Vec point(Vec local) const {
        return at + (ahead * local.x + sideways(ahead) * local.y) * zoom;
    }
    [[nodiscard]] Stencil shadow(float height) const {
        return {image, at + shadow_offset * (height * zoom), ahead, zoom};
    }
    [[nodiscard]] Stencil scaled(float factor) const { return {image, at, ahead, zoom * factor}; }

    void slab(Vec centre, Vec half, float rounding, Color color, float opacity = 1) const {
        image.slab(point(centre), half * zoom, ahead, rounding * zoom, color, opacity);
    }
    void disc(Vec centre, float radius, Color color, float opacity = 1) const {
        image.disc(point(centre), radius * zoom, color, opacity);
    }
    void cloud(Vec centre, float radius, Color color, float opacity) const {
        image.cloud(point(centre), radius * zoom, color, opacity);
    }
};

// These two are in units of the hull's radius.
void draw_tank_hull(const Stencil& hull, Color paint) {
    for (const float side : {-0.62F, 0.62F}) {
        hull.slab({0, side}, {0.98F, 0.2F}, 0.14F, {28, 30, 34});
        for (int link = -2; link <= 2 && hull.zoom > 9; ++link) {
            hull.slab({0.38F * static_cast<float>(link), side}, {0.04F, 0.18F}, 0, {84, 86, 90});
        }
    }
    hull.slab({}, {0.88F, 0.55F}, 0.16F, showcase::dim(paint, 0.5F));
    hull.slab({0.06F, 0}, {0.74F, 0.46F}, 0.12F, showcase::dim(paint, 0.74F));
    hull.slab({-0.66F, 0}, {0.11F, 0.32F}, 0.03F, ink, 0.6F);
    hull.slab({0.72F, 0}, {0.05F, 0.38F}, 0.03F, white, 0.3F);
}

void draw_building(const Stencil& hull, Color paint) {
    hull.slab({}, {1, 1}, 0.42F, {52, 56, 64});
    hull.slab({}, {0.92F, 0.92F}, 0.38F, {112, 116, 122});
    hull.slab({0.8F, 0}, {0.24F, 0.3F}, 0.04F, {34, 36, 42});
    hull.slab({1, 0}, {0.03F, 0.3F}, 0, gold);
    hull.slab({-0.08F, 0}, {0.66F, 0.5F}, 0.1F, showcase::dim(paint, 0.45F));
    hull.slab({-0.08F, 0}, {0.6F, 0.44F}, 0.08F, showcase::dim(paint, 0.8F));
    for (const float x : {-0.52F, -0.42F, 0.26F, 0.36F}) {
        hull.slab({x, 0}, {0.025F, 0.34F}, 0, ink, 0.35F);
    }
}

// A gun that has just fired is thrown back, and flashes.
void draw_gun(const Stencil& mount, const Gun& gun) {
    const float since_shot = gun.wait > 0 && gun.wait <= gun.reload ? gun.reload - gun.wait : 1;
    const float end = gun.length * (1 - 0.25F * showcase::limit(1 - since_shot * 4, 0, 1));
    mount.slab({end / 2, 0}, {end / 2, gun.width / 2 + 0.06F}, 0, ink);
    mount.slab({end / 2, 0}, {end / 2 - 0.06F, gun.width / 2 - 0.02F}, 0, {176, 182, 190});
    if (since_shot < 0.05F) {
        mount.cloud({gun.length + gun.width, 0}, gun.width * 5, flame, 0.9F);
        mount.cloud({gun.length + gun.width, 0}, gun.width * 2.6F, flash, 1.5F);
    }
}

void draw_turret(const Stencil& turret, Color paint) {
    turret.shadow(0.5F).slab({-0.12F, 0}, {1.15F, 0.95F}, 0.7F, ink, 0.45F);
    turret.slab({-0.12F, 0}, {1.12F, 0.92F}, 0.65F, showcase::dim(paint, 0.55F));
    turret.shadow(-0.15F).slab({-0.12F, 0}, {0.95F, 0.76F}, 0.55F, mix(paint, white, 0.12F));
    turret.disc({-0.35F, 0.15F}, 0.3F, showcase::dim(paint, 0.6F));
}

class FieldPainter {
public:
    FieldPainter(const Scene& scene, Vec origin, float zoom, float moment, Image& image)
        : scene_{scene}, origin_{origin}, zoom_{zoom}, moment_{moment}, image_{image} {}

    void draw_craters() const {
        each_in_sight<Crater, Fading>(
            [](const Stencil& on, recs::entity, const Crater& crater, const Fading& fading) {
                const float left = showcase::limit(3 * (1 - fading.age / fading.life), 0, 1);
                on.cloud({}, crater.radius * 1.2F, {22, 18, 14}, 0.55F * left);
                on.cloud({crater.radius * 0.3F, 0}, crater.radius * 0.5F, black, 0.3F * left);
            });
    }

    void draw_depots() const {
        each_in_sight<Depot, Team>([&](const Stencil& on, recs::entity, const Depot& depot, Team team) {
            const Color paint = color_of(team);
            on.disc({}, depot_reach, paint, 0.1F);
            image_.ring(on.at, depot_reach * zoom_, 1.5F, paint, 0.6F);
            on.slab({}, {2.7F, 2.7F}, 0.9F, {44, 48, 54});
            on.slab({}, {2.4F, 2.4F}, 0.7F, {92, 96, 102});
            const Stencil diamond{image_, on.at, unit(Vec{1, 1}), zoom_};
            diamond.slab({}, {1.3F, 1.3F}, 0.2F, paint);
            diamond.slab({}, {0.6F, 0.6F}, 0.1F, ink, 0.5F);
            constexpr int lamps = 24;
            for (int lamp = 0; lamp < lamps; ++lamp) {
                const float share = (static_cast<float>(lamp) + 0.5F) / lamps;
                const Color lit = color_of(depot.hold > 0 ? Team::Blue : Team::Red);
                on.disc(at_angle((share - 0.25F) * showcase::full_turn) * 4.4F, 0.36F,
                        share < std::abs(depot.hold) ? lit : ink, 0.85F);
            }
        });
    }

    void draw_plans() const {
        for (const auto [base, factory, team] : scene_.view<const Factory, const Team>()) {
            if (team == Team::Blue) {
                const Vec foot = to_screen(factory.rally);
                image_.line(foot, foot - Vec{0, 22}, 1.5F, white);
                image_.box(foot - Vec{-1, 22}, {12, 8}, color_of(team));
            }
        }
        for (const auto [tank, pose, route] : scene_.view<const Pose, const Route, recs::with<Selected>>()) {
            Vec from = stencil(tank, pose).at;
            for (const Stop& stop : route.stops) {
                draw_dots(to_screen(stop.at), from, stop.halts_for_foes ? gold : lime);
                from = to_screen(stop.at);
            }
        }
    }

    // All hulls before any turret, so that a barrel can reach over a neighbour.
    void draw_units() const {
        const bool has_detail = zoom_ >= least_zoom_for_detail;
        each_in_sight<Hull, Team>([&](const Stencil& on, recs::entity unit, const Hull& shape, Team team) {
            const Stencil hull = on.scaled(shape.radius);
            if (scene_.has<Selected>(unit)) {
                image_.ring(hull.at, hull.zoom * 1.3F + 1, 1.5F, lime);
            }
            if (!has_detail) {
                hull.slab({}, {1, 0.8F}, 0, showcase::dim(color_of(team), 0.8F));
            } else if (shape.speed > 0) {
                on.shadow(1).scaled(shape.radius).slab({}, {1, 0.84F}, 0.25F, ink, 0.45F);
                draw_tank_hull(hull, color_of(team));
            } else {
                on.shadow(2.5F).scaled(shape.radius).slab({}, {1, 1}, 0.42F, ink, 0.45F);
                draw_building(hull, color_of(team));
            }
        });
        if (has_detail) {
            each_in_sight<Hull, Team>([&](const Stencil&, recs::entity unit, const Hull&, Team team) {
                draw_parts(unit, color_of(team));
            });
        }
    }

    void draw_shells() const {
        each_in_sight<Shell>([&](const Stencil& on, recs::entity, const Shell& shell) {
            const float size = 0.07F + 0.035F * std::sqrt(shell.damage);
            if (shell.blast > 0) {
                const float share =
                    showcase::limit((shell.age + (moment_ - 1) * tick_seconds) / shell.flight, 0, 1);
                const Stencil high{image_, on.at - Vec{0, 32 * share * (1 - share) * zoom_}, on.ahead, zoom_};
                on.cloud({}, size * 3, ink, 0.6F);
                high.cloud({}, size * 4, flame, 0.8F);
                high.disc({}, size, flash);
            } else {
                on.slab({-1.2F, 0}, {1.6F, size * 1.3F}, size, flame, 0.45F);
                on.slab({}, {0.55F, size * 0.8F}, size * 0.8F, flash);
            }
        });
    }

    void draw_puffs() const {
        draw_puffs_of<Puff::Smoke>([](const Stencil& on, float radius, float age) {
            on.cloud({}, radius * (1 + 1.4F * age), mix(Color{38, 36, 36}, {120, 118, 114}, age),
                     0.6F * (1 - age));
        });
        draw_puffs_of<Puff::Flame>([](const Stencil& on, float radius, float age) {
            on.cloud({}, radius * (0.9F + 0.8F * age), mix(flame, {170, 40, 16}, age), 1.5F * (1 - age));
            on.cloud({}, radius * 0.7F * (1 - age), flash, 1.4F);
        });
        draw_puffs_of<Puff::Spark>([](const Stencil& on, float, float age) {
            on.disc({}, 0.16F, mix(flash, flame, age), 1.3F * (1 - age));
        });
    }

    // A full bar is shown only for a selected tank.
    void draw_bars() const {
        each_in_sight<Bar, Health, Hull>([&](const Stencil& on, recs::entity unit, const Bar& bar,
                                             const Health& health, const Hull& hull) {
            if (zoom_ < least_zoom_for_detail ||
                (health.points >= health.full && !scene_.has<Selected>(unit))) {
                return;
            }
            const float stretch = hull.speed > 0 ? 1 : 3;
            const float width = static_cast<float>(bar.pixels.size()) * stretch;
            Vec at{std::round(on.at.x - width / 2), std::round(on.at.y - hull.radius * 1.3F * zoom_ - 7)};
            image_.box(at - Vec{1, 1}, {width + 2, 5}, ink);
            for (const Color pixel : bar.pixels) {
                image_.box(at, {stretch, 3}, pixel);
                at.x += stretch;
            }
        });
    }

private:
    [[nodiscard]] Vec to_screen(Vec place) const { return origin_ + place * zoom_; }

    [[nodiscard]] Stencil stencil(recs::entity e, const Pose& now) const {
        const LastPose* const last = scene_.try_get<LastPose>(e);
        const Pose& before = last != nullptr ? last->pose : now;
        return {image_, to_screen(mix(before.at, now.at, moment_)),
                at_angle(before.angle + (now.angle - before.angle) * moment_), zoom_};
    }

    template <class... Components, class Draw>
    void each_in_sight(Draw draw) const {
        const Vec margin = Vec{12, 12} * zoom_;
        const Area sight{Vec{} - margin,
                         Vec{static_cast<float>(image_.columns()), static_cast<float>(image_.rows())} +
                             margin * 2};
        scene_.view<const Pose, const Components...>().each(
            [&](recs::entity e, const Pose& pose, const Components&... components) {
                if (sight.contains(to_screen(pose.at))) {
                    draw(stencil(e, pose), e, components...);
                }
            });
    }

    template <class Look, class Draw>
    void draw_puffs_of(Draw draw) const {
        each_in_sight<Puff, Fading, Look>(
            [&](const Stencil& on, recs::entity, const Puff& puff, const Fading& fading, const Look&) {
                draw(on, puff.radius, fading.age / fading.life);
            });
    }

    // What a part carries lies under it, so that barrels come out from beneath their turret.
    void draw_parts(recs::entity carrier, Color paint) const {
        for (const recs::entity part : scene_.linked<MountedOn>(carrier)) {
            draw_parts(part, paint);
            const Stencil on = stencil(part, scene_.get<Pose>(part));
            if (const Gun* const gun = scene_.try_get<Gun>(part)) {
                draw_gun(on, *gun);
            } else {
                draw_turret(on.scaled(scene_.get<Turret>(part).radius), paint);
            }
        }
    }

    void draw_dots(Vec from, Vec to, Color color) const {
        const auto dots = static_cast<int>(showcase::limit(length(to - from) / 12, 0, 400));
        for (int dot = 0; dot <= dots; ++dot) {
            image_.disc(from + unit(to - from) * (12 * static_cast<float>(dot)), 1.2F, color, 0.55F);
        }
    }

    const Scene& scene_;
    Vec origin_;
    float zoom_;
    float moment_;
    Image& image_;
};

}  // namespace

void draw_field(const Scene& scene, const Controls& controls, float moment, Image& canvas) {
    const Camera& camera = controls.camera;
    const FieldPainter painter{scene, camera.to_screen({}), camera.zoom(), moment, canvas};
    painter.draw_craters();
    painter.draw_depots();
    painter.draw_plans();
    painter.draw_units();
    painter.draw_shells();
    painter.draw_puffs();
    painter.draw_bars();

    if (const Ping& ping = controls.ping; ping.age < 0.4F) {
        canvas.ring(camera.to_screen(ping.at), 24 - 50 * ping.age, 2.5F, ping.color);
    }
    if (const std::optional<Area>& box = controls.drag) {
        canvas.box(box->corner, box->size, lime, 0.12F);
        canvas.outline(
            {box->corner, {box->end().x, box->corner.y}, box->end(), {box->corner.x, box->end().y}}, 1, lime);
    }
}

void draw_portrait(const Scene& scene, float zoom, Image& picture) {
    const Vec middle = Vec{static_cast<float>(picture.columns()), static_cast<float>(picture.rows())} * 0.5F;
    FieldPainter{scene, middle, zoom, 1, picture}.draw_units();
}

}  // namespace tanks
