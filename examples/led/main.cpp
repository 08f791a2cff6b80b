#include <array>

#include "../showcase/random.h"
#include "../showcase/show.h"
#include "led.recs.h"
#include "recs/snapshot.h"
#include "sign.h"

namespace led {
namespace {

using showcase::Canvas;
using showcase::Key;

Vec point_in_disc(showcase::Random& random, float radius) {
    const Vec direction = showcase::at_angle(uniform(random, 0, showcase::full_turn));
    return direction * (radius * std::sqrt(uniform(random)));
}

Gust gust_of(const showcase::Input& input) {
    if (input.held(Key::space)) {
        return {Canvas::size * 0.5F, 900, 4};
    }
    if (!input.mouse) {
        return {};
    }
    if (input.held(Key::right_click)) {
        return {*input.mouse, 500, -2.5F};
    }
    return input.held(Key::click) ? Gust{*input.mouse, 300, 5} : Gust{*input.mouse, 130, 3};
}

class Sign : public showcase::Show {
public:
    explicit Sign(const showcase::Options& options) : random_{showcase::stream(options.seed, 0)} {
        scatter();
        for (std::size_t hue = 0; hue < colors_.size(); ++hue) {
            colors_[hue] = dim(showcase::rainbow(0.45F + static_cast<float>(hue) / 340), 0.4F);
        }
    }

    void tick(const showcase::Input& input, recs::thread_pool& threads) override {
        if (input.pressed(Key::r)) {
            scatter();
        }
        scene_.get<Gust>() = gust_of(input);
        scene_.run(threads);
    }

    void draw(Canvas& canvas) override {
        canvas.clear({4, 5, 12});
        for (const Vec lamp : lamps_) {
            canvas.disc(lamp, lamp_radius, {14, 16, 28});
        }
        scene_.view<const Position, const Tint>().each([&](const Position& position, const Tint& tint) {
            canvas.speck(position.at, colors_[tint.hue]);
        });
        canvas.bloom(0.8F);
    }

    [[nodiscard]] std::vector<showcase::Fact> state() const override {
        std::uint64_t at_home = 0;
        scene_.view<const Position, const Home>().each([&](const Position& position, const Home& home) {
            at_home += within(position.at, home.at, 1) ? 1U : 0U;
        });
        return {{"particles", scene_.size()},
                {"at_home", at_home},
                {"loose", scene_.count<Loose>()},
                {"checksum", recs::checksum(scene_)}};
    }

private:
    void scatter() {
        scene_.init();
        for (std::size_t number = 0; number < particle_count; ++number) {
            // The particles of a lamp share a run of slots, so they turn loose in whole words.
            const Vec lamp = lamps_[number * lamps_.size() / particle_count];
            const Home home{lamp + point_in_disc(random_, lamp_radius), uniform(random_, 0.002F, 0.009F)};
            scene_.create(Position{Canvas::size * 0.5F + point_in_disc(random_, 750)}, Velocity{}, home,
                          Tint{static_cast<std::uint8_t>(lamp.x * 255 / Canvas::size.x)});
        }
    }

    recs::scene<Schema> scene_;
    showcase::Random random_;
    std::vector<Vec> lamps_ = lamps_around(Canvas::size * 0.5F);
    std::array<showcase::Color, 256> colors_;
};

}  // namespace
}  // namespace led

int main(int argc, char** argv) {
    return showcase::run<led::Sign>(
        argc, argv,
        {"recs_led", "300,000 particles gather into a word and scatter from the mouse.",
         "Mouse: scatter   Click: blow   Right click: pull   Space: burst   R: again"});
}
