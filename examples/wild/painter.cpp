#include "painter.h"

#include <string>

#include "../showcase/show.h"
#include "wild.recs.h"

namespace wild {
namespace {

using showcase::Canvas;
using showcase::Color;

constexpr Color plant_color{84, 190, 90};
constexpr Color grazer_color{250, 244, 220};
constexpr Color predator_color{255, 84, 60};

Color ground_color(float fertility) {
    constexpr Color sand{120, 116, 80};
    if (fertility < 0) {
        return mix(mix(sand, {44, 120, 150}, -fertility * 30), {16, 52, 104}, -fertility * 2.5F);
    }
    return mix(mix(Color{58, 48, 36}, {26, 44, 30}, fertility), sand, (fertility - 1.16F) * 25);
}

void paint_animal(Canvas& canvas, Vec at, Vec step, float size, Color color) {
    const Vec ahead = unit(step) * size;
    canvas.line(at - ahead * 1.6F, at, size * 1.1F, dim(color, 0.75F));
    canvas.disc(at, size * 0.85F, color);
}

}  // namespace

Canvas paint_ground(const Terrain& terrain) {
    Canvas ground;
    ground.clear({10, 12, 18});
    for (int y = 0; y < static_cast<int>(world.y); ++y) {
        for (int x = 0; x < Canvas::width; ++x) {
            ground.pixel(x, y) =
                ground_color(terrain.fertility({static_cast<float>(x), static_cast<float>(y)}));
        }
    }
    return ground;
}

void paint_life(const recs::scene<Schema>& scene, recs::entity selected, Canvas& canvas) {
    for (const auto [plant, position, energy] :
         scene.view<const Position, const Energy, recs::with<Plant>>()) {
        const float height = showcase::limit(energy.amount, 0, 1);
        const Color ripe = mix({30, 110, 60}, plant_color, static_cast<float>(plant.index() % 7) / 9);
        canvas.disc(position.at, 1.2F + 4 * height, mix({130, 160, 60}, ripe, height * 1.5F), 0.75F);
    }
    for (const auto [grazer, position, velocity] :
         scene.view<const Position, const Velocity, recs::with<Animal::Grazer>>()) {
        const bool runs = length(velocity.step) > scene.get<Rules>().grazer.walk * 1.2F;
        paint_animal(canvas, position.at, velocity.step, 2.8F, runs ? Color{255, 214, 90} : grazer_color);
    }
    for (const auto [predator, position, velocity] :
         scene.view<const Position, const Velocity, recs::with<Animal::Predator>>()) {
        paint_animal(canvas, position.at, velocity.step, 4.6F, predator_color);
    }
    if (const Position* const position = scene.try_get<Position>(selected)) {
        const Vec at = position->at;
        canvas.outline({at + Vec{16, 0}, at + Vec{0, 16}, at - Vec{16, 0}, at - Vec{0, 16}}, 2,
                       {110, 220, 255});
    }
}

// Each species has a scale of its own, from zero to its peak.
void paint_plot(const Census& census, Canvas& canvas) {
    constexpr std::array names{"plants", "grazers", "predators"};
    constexpr std::array colors{plant_color, grazer_color, predator_color};
    constexpr Vec corner{210, world.y + 10};
    constexpr Vec extent{world.x - corner.x - 14, Canvas::size.y - showcase::status_height - corner.y - 6};
    canvas.box({0, world.y}, Canvas::size, {10, 12, 18});
    canvas.box(corner, extent, {20, 24, 34});

    for (std::size_t species = 0; species < names.size(); ++species) {
        const float top = corner.y + 10 + 26 * static_cast<float>(species);
        canvas.text({76, top}, std::to_string(census.now[species]), colors[species], 2,
                    showcase::Align::right);
        canvas.text({88, top}, names[species], colors[species]);

        std::uint32_t peak = 1;
        for (const Counts& counts : census.samples) {
            peak = std::max(peak, counts[species]);
        }
        const auto point = [&](std::size_t sample) {
            const float height =
                static_cast<float>(census.samples[sample][species]) / static_cast<float>(peak);
            return corner + Vec{extent.x * static_cast<float>(sample) / (Census::most_samples - 1),
                                extent.y * (1 - 0.95F * height)};
        };
        for (std::size_t sample = 1; sample < census.samples.size(); ++sample) {
            canvas.line(point(sample - 1), point(sample), 2, colors[species]);
        }
    }
}

}  // namespace wild
