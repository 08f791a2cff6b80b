#include <array>

#include "../showcase/show.h"
#include "balls.recs.h"
#include "recs/snapshot.h"

namespace balls {
namespace {

using showcase::Canvas;
using showcase::Color;
using showcase::Key;
using showcase::Vec;

class Balls : public showcase::Show {
public:
    explicit Balls(const showcase::Options& options) : seed_{options.seed} {
        fill(scene_, seed_);
        for (std::size_t hue = 0; hue < colors_.size(); ++hue) {
            colors_[hue] = showcase::rainbow(static_cast<float>(hue) / 256);
            faint_colors_[hue] = dim(colors_[hue], 0.22F);
        }
    }

    void tick(const showcase::Input& input, recs::thread_pool& threads) override {
        if (input.pressed(Key::r)) {
            fill(scene_, ++seed_);
        }
        Vec down = input.stick(Key::up, Key::left, Key::down, Key::right);
        if (input.held(Key::click) && input.mouse) {
            down = unit(*input.mouse - Canvas::size * 0.5F);
        }
        if (length(down) > 0 || input.pressed(Key::space)) {
            const float strength = Gravity{}.y;
            scene_.get<Gravity>() = {down.x * strength, down.y * strength};
        }
        scene_.run(threads);
    }

    void draw(Canvas& canvas) override {
        canvas.clear({4, 5, 12});
        scene_.view<const Position, const Paint>().each([&](const Position& position, const Paint& paint) {
            canvas.speck({position.x, position.y}, faint_colors_[paint.hue]);
        });
        canvas.bloom(0.5F);
        scene_.view<const Position, const Radius, const Paint>().each(
            [&](const Position& position, const Radius& radius, const Paint& paint) {
                if (radius.pixels > 1.5F) {
                    const Vec centre{position.x, position.y};
                    const float shine = radius.pixels * 0.3F;
                    canvas.disc(centre, radius.pixels, colors_[paint.hue]);
                    canvas.disc(centre - Vec{shine, shine}, shine, showcase::white, 0.6F);
                }
            });
    }

    [[nodiscard]] std::vector<showcase::Fact> state() const override {
        std::uint64_t in_box = 0;
        std::uint64_t on_left = 0;
        scene_.view<const Position>().each([&](const Position& at) {
            in_box += at.x >= 0 && at.x <= box_width && at.y >= 0 && at.y <= box_height ? 1 : 0;
            on_left += at.x < box_width / 2 ? 1 : 0;
        });
        return {{"balls", scene_.size()},
                {"in_box", in_box},
                {"on_left", on_left},
                {"checksum", recs::checksum(scene_)}};
    }

private:
    recs::scene<Schema> scene_;
    std::uint64_t seed_;
    std::array<Color, 256> colors_;
    std::array<Color, 256> faint_colors_;
};

}  // namespace
}  // namespace balls

int main(int argc, char** argv) {
    return showcase::run<balls::Balls>(
        argc, argv,
        {"recs_balls", "A million balls bounce in a box.",
         "Arrows or click: turn gravity   Space: no gravity   R: launch again"});
}
