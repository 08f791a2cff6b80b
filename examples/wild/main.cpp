#include "../showcase/inspector.h"
#include "../showcase/show.h"
#include "painter.h"
#include "populate.h"
#include "recs/snapshot.h"

namespace wild {
namespace {

using showcase::Key;

constexpr int fast_forward = 8;

class Wild : public showcase::Show {
public:
    explicit Wild(const showcase::Options& options) : random_{showcase::stream(options.seed, 1)} {
        const Terrain terrain{showcase::stream(options.seed, 0)};
        scene_.get<Land>() = terrain.land();
        ground_ = paint_ground(terrain);
        restart();
    }

    void tick(const showcase::Input& input, recs::thread_pool& threads) override {
        if (input.pressed(Key::r)) {
            restart();
        }
        if (input.mouse && input.pressed(Key::right_click)) {
            release<Animal::Predator>(scene_, random_, 10, *input.mouse, {40, 40});
        }
        if (input.mouse && input.pressed(Key::space)) {
            release<Animal::Grazer>(scene_, random_, 50, *input.mouse, {60, 60});
        }
        for (int left = input.held(Key::f) ? fast_forward : 1; left > 0; --left) {
            inspector_.profiler.run(scene_, threads);
            count();
        }
    }

    void draw(showcase::Canvas& canvas) override {
        canvas = ground_;
        paint_life(scene_, inspector_.selected, canvas);
        paint_plot(census_, canvas);
    }

    [[nodiscard]] std::vector<showcase::Fact> state() const override {
        return {{"plants", census_.now[0]},
                {"grazers", census_.now[1]},
                {"predators", census_.now[2]},
                {"fewest_plants", census_.fewest[0]},
                {"fewest_grazers", census_.fewest[1]},
                {"fewest_predators", census_.fewest[2]},
                {"checksum", recs::checksum(scene_)}};
    }

    showcase::Overlay* overlay(const showcase::Input& input, showcase::Window& window) override {
        inspector_.open = inspector_.open != input.pressed(Key::i);
        if (input.mouse && input.pressed(Key::click)) {
            select_near(*input.mouse);
        }
        return inspector_.overlay(scene_, window);
    }

private:
    void restart() {
        populate(scene_, random_);
        census_ = {};
        count();
    }

    void count() {
        census_.record(
            {scene_.count<Plant>(), scene_.count<Animal::Grazer>(), scene_.count<Animal::Predator>()});
    }

    void select_near(Vec place) {
        float best = 40;
        for (const auto [animal, position] : scene_.view<const Position, recs::with<Animal>>()) {
            if (within(position.at, place, best)) {
                best = length(position.at - place);
                inspector_.selected = animal;
                inspector_.open = true;
            }
        }
    }

    recs::scene<Schema> scene_;
    showcase::Random random_;
    showcase::Canvas ground_;
    Census census_;
    showcase::Inspector<Schema> inspector_;
};

}  // namespace
}  // namespace wild

int main(int argc, char** argv) {
    return showcase::run<wild::Wild>(
        argc, argv,
        {"recs_wild", "Plants spread, grazers eat and flee, and predators chase.",
         "I: inspector   Click: inspect   Right click: predators   Space: grazers   F: fast   R: again"});
}
