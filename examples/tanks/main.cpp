#include <array>
#include <cstdio>

#include "../showcase/inspector.h"
#include "../showcase/show.h"
#include "clock.h"
#include "draw/field.h"
#include "draw/ground.h"
#include "draw/panels.h"
#include "facts.h"
#include "saves.h"
#include "setup.h"

namespace tanks {
namespace {

using showcase::Key;

class Tanks : public showcase::Show {
public:
    explicit Tanks(const showcase::Options& options) : seed_{options.seed}, paths_{options.paths} {
        restart();
    }

    void tick(const showcase::Input& input, recs::thread_pool& threads) override {
        handle_keys(input);
        apply_input(input, controls_, scene_);
        clock_.advance(scene_, input.seconds, threads);
        notice_.seconds_left -= input.seconds;
    }

    void draw(showcase::Canvas& canvas) override {
        drawing_.add(showcase::milliseconds_of([&] {
            ground_.draw(controls_.camera, canvas);
            draw_field(scene_, controls_, scene_.get<Pause>().on ? 1 : clock_.moment(), canvas);
            draw_panels(scene_, controls_.camera, cards_, notice_, canvas);
        }));
    }

    [[nodiscard]] std::vector<showcase::Fact> state() const override { return facts_of(scene_); }

    [[nodiscard]] std::string times() const override {
        std::array<char, 200> line{};
        std::snprintf(line.data(), line.size(),
                      "a tick: recs %.3f ms, Box2D %.3f ms; a frame: drawing %.3f ms\n",
                      clock_.in_recs.milliseconds(), clock_.in_box2d.milliseconds(),
                      clock_.in_watchers.milliseconds() + drawing_.milliseconds());
        return line.data();
    }

    [[nodiscard]] bool pauses_itself() const override { return true; }

    showcase::Overlay* overlay(const showcase::Input& input, showcase::Window& window) override {
        const bool opens = input.pressed(Key::i) && !inspector_.open;
        inspector_.open = inspector_.open != input.pressed(Key::i);
        if (input.mouse && field_area.contains(*input.mouse) && (opens || input.pressed(Key::click))) {
            if (const recs::entity unit = unit_at(scene_, controls_.camera.to_map(*input.mouse));
                unit != recs::null) {
                inspector_.selected = unit;
            }
        }
        return inspector_.overlay(scene_, window);
    }

private:
    void handle_keys(const showcase::Input& input) {
        bool& is_paused = scene_.get<Pause>().on;
        is_paused = is_paused != input.pressed(Key::p);
        bool& autopilot = scene_.get<Autopilot>().plays.blue;
        autopilot = autopilot != input.pressed(Key::o);

        const std::string& file = paths_.at("--save");
        if (input.pressed(Key::f5)) {
            attempt("save", "Saved " + file, [&] { save_match(scene_, file); });
        }
        if (input.pressed(Key::f9)) {
            attempt("load", "Loaded " + file, [&] { load(file); });
        }
        if (input.pressed(Key::r)) {
            ask_or_restart();
        }
    }

    // R lies next to keys that are pressed all the time.
    void ask_or_restart() {
        const std::string question = "Press R again to give up this game";
        const bool has_asked = notice_.text == question && notice_.seconds_left > 0;
        if (has_asked || scene_.get<Match>().outcome != Outcome::Undecided) {
            attempt("start again", "A new game", [&] { restart(); });
        } else {
            notice_ = {question, gold, 3};
        }
    }

    // The game goes on either way.
    template <class Work>
    void attempt(const std::string& what, const std::string& success, Work work) {
        try {
            work();
            notice_ = {success, lime, 2};
        } catch (const Mistake& mistake) {
            notice_ = {"Cannot " + what + ": " + mistake.what(), gold, 8};
            std::fprintf(stderr, "%s\n", notice_.text.c_str());
        }
    }

    void load(const std::string& file) {
        Scene loaded = load_match(file, scene_.get<Designs>());
        loaded.get<Pause>() = scene_.get<Pause>();
        adopt(std::move(loaded));
    }

    // It reads the files again, so that an edit can be tried at once.
    void restart() {
        const Designs designs = read_designs(paths_.at("--units"));
        adopt(read_map(paths_.at("--map"), designs, seed_));
        ++seed_;
        cards_ = make_cards(designs);
        controls_ = {};
        controls_.camera.look_at(scene_.get<Census>().of.blue.home, scene_.get<Terrain>());
    }

    void adopt(Scene scene) {
        scene_ = std::move(scene);
        inspector_.selected = recs::null;
        clock_.reset();
        if (!ground_.shows(scene_.get<Terrain>())) {
            ground_ = Ground{scene_.get<Terrain>()};
        }
        scene_.get<Minimap>().set_backdrop(ground_.for_minimap());
    }

    Scene scene_;
    std::uint64_t seed_;
    std::map<std::string, std::string> paths_;
    Controls controls_;
    Ground ground_;
    std::vector<Card> cards_;
    Notice notice_;
    showcase::Inspector<Schema> inspector_;
    Clock clock_{inspector_.profiler};
    MeanTime drawing_;
};

constexpr std::array<showcase::PathFlag, 3> flags{{
    {"--map", "FILE.json", "play on this map", TANKS_FOLDER "/maps/river.json"},
    {"--units", "FOLDER", "read the unit types from there", TANKS_FOLDER "/units"},
    {"--save", "FILE", "where F5 saves and F9 loads (default: tanks.save)", "tanks.save"},
}};

}  // namespace
}  // namespace tanks

int main(int argc, char** argv) {
    return showcase::run<tanks::Tanks>(
        argc, argv,
        {"recs_tanks",
         "A real-time strategy game: hold the depots, and destroy the red base.\nIts flags count frames, and "
         "its scene ticks in every second one.",
         "Drag: select   Right click: order   1-6: build   WASD: scroll   Z: zoom   F5: save   F9: load",
         tanks::flags});
}
