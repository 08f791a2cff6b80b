#include "ground.h"

#include <array>

namespace tanks {
namespace {

using showcase::Image;
using showcase::limit;

constexpr float most_pixels_across = 2880;

float lerp(float from, float to, float amount) {
    return from + (to - from) * amount;
}

// From 0 at `low` to 1 at `high`.
float ramp(float value, float low, float high) {
    return limit((value - low) / (high - low), 0, 1);
}

// Blends the four whole points around a place, which may be up to 64 below zero.
template <class ValueAt>
float blend(Vec at, ValueAt value_at) {
    const int x = static_cast<int>(at.x + 64) - 64;
    const int y = static_cast<int>(at.y + 64) - 64;
    const float right = at.x - static_cast<float>(x);
    return lerp(lerp(value_at(x, y), value_at(x + 1, y), right),
                lerp(value_at(x, y + 1), value_at(x + 1, y + 1), right), at.y - static_cast<float>(y));
}

// Smooth random numbers from -1 to 1.
class Noise {
public:
    Noise() {
        showcase::Random random;
        std::ranges::generate(lattice_, [&] { return uniform(random, -1, 1); });
    }

    float operator()(Vec at) const {
        // Turned, so that its grain does not follow the tiles.
        const Vec turned{at.x * 0.8F + at.y * 0.6F, at.y * 0.8F - at.x * 0.6F + 4096};
        return blend(turned, [this](int x, int y) {
            return lattice_[static_cast<unsigned>(y) % 128 * 128 + static_cast<unsigned>(x) % 128];
        });
    }

private:
    std::vector<float> lattice_ = std::vector<float>(std::size_t{128} * 128);
};

class Painter {
public:
    explicit Painter(const Terrain& terrain) : terrain_{terrain} {}

    [[nodiscard]] Color color_at(Vec place) const {
        const float broad = noise_(place * 0.07F);
        const float lumpy = noise_(place * 0.45F);
        const float fine = noise_(place * 3.1F);
        Color color =
            mix(Color{62, 86, 52}, Color{104, 118, 64}, 0.5F + 0.42F * broad + 0.12F * lumpy + 0.1F * fine);

        const float road = share(tile::road, place) + 0.13F * lumpy + 0.07F * fine;
        color = mix(color, mix(Color{132, 114, 80}, Color{158, 138, 98}, 0.5F + 0.3F * broad + 0.25F * fine),
                    ramp(road, 0.3F, 0.6F));
        color = mix(color, Color{30, 48, 34}, 0.7F * ramp(share(tile::trees, place), 0.1F, 0.8F));

        const float water = share(tile::water, place) + 0.07F * lumpy;
        if (water > 0.15F) {
            const float ripple = noise_({place.x * 0.7F, place.y * 2.2F});
            const Color wet =
                mix(Color{70, 140, 146}, Color{26, 68, 104}, ramp(water, 0.45F, 1.1F) + 0.1F * ripple);
            color = mix(mix(color, Color{168, 154, 112}, ramp(water, 0.15F, 0.42F)), wet,
                        ramp(water, 0.44F, 0.5F));
        }

        constexpr Vec to_the_sun{-0.6F, -0.8F};
        color = mix(color, ink,
                    0.45F * ramp(share(tile::rock, place + to_the_sun * 1.5F) + 0.1F * lumpy, 0.35F, 0.6F));
        if (share(tile::rock, place) > 0.3F) {
            const float height = rock_height(place);
            const float slope = height - rock_height(place + to_the_sun * 0.35F);
            const float light = 0.3F + 0.22F * height + 2.2F * slope + 0.04F * fine;
            color =
                mix(color, mix(Color{44, 44, 52}, Color{190, 182, 168}, light), ramp(height, 0.46F, 0.5F));
        }
        return color;
    }

private:
    // How much of the land around a place is of this kind. It is a half on the edge of a stretch of tiles.
    [[nodiscard]] float share(char kind, Vec place) const {
        return blend(place * (1 / terrain_.tile_size) - Vec{0.5F, 0.5F}, [&](int x, int y) {
            const char here =
                terrain_.at(std::clamp(x, 0, terrain_.width() - 1), std::clamp(y, 0, terrain_.height() - 1));
            return here == kind ? 1.0F : 0.0F;
        });
    }

    [[nodiscard]] float rock_height(Vec place) const {
        const float rock = share(tile::rock, place);
        return rock + rock * (0.1F - 0.3F * std::abs(noise_(place * 0.3F)) + 0.08F * noise_(place * 1.1F));
    }

    const Terrain& terrain_;
    Noise noise_;
};

void plant_trees(const Terrain& terrain, float zoom, Image& picture) {
    showcase::Random random;
    const auto for_each_tile = static_cast<int>(terrain.tile_size * terrain.tile_size / 5);
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x) {
            for (int tree = 0; tree < for_each_tile && terrain.at(x, y) == tile::trees; ++tree) {
                const Vec within_tile{uniform(random, 0.15F, 0.85F), uniform(random, 0.15F, 0.85F)};
                const Vec at = (terrain.corner_of(x, y) + within_tile * terrain.tile_size) * zoom;
                const float radius = uniform(random, 1.1F, 1.7F) * zoom;
                const Color leaves = mix(Color{30, 70, 44}, Color{58, 96, 44}, uniform(random));
                picture.cloud(at + Vec{0.4F, 0.55F} * radius, radius * 1.6F, ink, 0.8F);
                picture.disc(at, radius, leaves);
                picture.cloud(at - Vec{0.22F, 0.3F} * radius, radius * 0.85F, {120, 160, 80}, 0.6F);
            }
        }
    }
}

}  // namespace

Ground::Ground(const Terrain& terrain)
    : terrain_{terrain},
      zoom_{std::min(Camera::close_zoom, most_pixels_across / std::max(terrain.size().x, terrain.size().y))},
      picture_{static_cast<int>(terrain.size().x * zoom_), static_cast<int>(terrain.size().y * zoom_)} {
    const Painter painter{terrain};
    for (int y = 0; y < picture_.rows(); ++y) {
        for (int x = 0; x < picture_.columns(); ++x) {
            picture_.pixel(x, y) =
                painter.color_at(Vec{static_cast<float>(x), static_cast<float>(y)} * (1 / zoom_));
        }
    }
    plant_trees(terrain, zoom_, picture_);
}

void Ground::sample(Vec first, float zoom, Area area, Image& target) const {
    // Negative off the map.
    const auto source = [&](float start, int step, int count) {
        const float at = (start + (static_cast<float>(step) + 0.5F) / zoom) * zoom_;
        return at >= 0 && at < static_cast<float>(count) ? static_cast<int>(at) : -1;
    };
    std::vector<int> columns(static_cast<std::size_t>(area.size.x));
    int step = 0;
    std::ranges::generate(columns, [&] { return source(first.x, step++, picture_.columns()); });
    for (int y = 0; y < static_cast<int>(area.size.y); ++y) {
        const int row = source(first.y, y, picture_.rows());
        const Color* const from = row >= 0 ? &picture_.pixel(0, row) : nullptr;
        Color* to = &target.pixel(static_cast<int>(area.corner.x), static_cast<int>(area.corner.y) + y);
        for (const int column : columns) {
            *to++ = from != nullptr && column >= 0 ? from[column] : ink;
        }
    }
}

void Ground::draw(const Camera& camera, Image& canvas) const {
    sample(camera.to_map(field_area.corner), camera.zoom(), field_area, canvas);
}

Image Ground::for_minimap() const {
    Image small{static_cast<int>(minimap_area.size.x), static_cast<int>(minimap_area.size.y)};
    sample({}, Minimap::scale_for(terrain_), {{}, minimap_area.size}, small);
    small.box({}, minimap_area.size, ink, 0.3F);
    return small;
}

}  // namespace tanks
