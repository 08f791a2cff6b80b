#include "../showcase/show.h"
#include "draw.h"
#include "game.recs.h"
#include "history.h"

namespace game {
namespace {

using showcase::Key;

constexpr std::size_t rewindable_ticks = 300;

class Game : public showcase::Show {
public:
    explicit Game(const showcase::Options& options) : seed_{options.seed} { restart(); }

    void tick(const showcase::Input& input, recs::thread_pool& threads) override {
        if (input.pressed(Key::r)) {
            restart();
        }
        rewinding_ = input.held(Key::space);
        if (rewinding_) {
            history_.step_back(scene_);
        } else {
            // However long the player looks at the wreck, rewinding starts from the crash.
            if (scene_.count<Player>() != 0) {
                history_.record(scene_);
            }
            read_controls(input);
            scene_.run(threads);
        }
    }

    void draw(showcase::Canvas& canvas) override {
        game::draw(scene_, {history_.fullness(), rewinding_, autopilot_}, canvas);
    }

    [[nodiscard]] std::vector<showcase::Fact> state() const override {
        using showcase::fact;
        const Score& score = scene_.get<Score>();
        return {fact("round_ticks", scene_.get<Round>().ticks),
                fact("wave", scene_.get<Round>().wave),
                fact("score", score.points),
                fact("kills", score.kills),
                fact("homing_hits", score.homing_hits),
                fact("enemies", scene_.count<Enemy>()),
                fact("health", scene_.alive(player_) ? scene_.get<Health>(player_).points : 0),
                fact("checksum", recs::checksum(scene_))};
    }

private:
    void restart() {
        scene_.init();
        scene_.get<Round>() = {};
        scene_.get<Score>() = {};
        scene_.get<Luck>() = {showcase::stream(seed_, rounds_++)};
        player_ = scene_.create(Position{arena * 0.5F}, Velocity{}, Body{11, {150, 230, 255}},
                                Health{player_health}, Player{});
        history_.forget();
    }

    void read_controls(const showcase::Input& input) {
        const Vec move = input.stick(Key::w, Key::a, Key::s, Key::d);
        Vec aim = input.stick(Key::up, Key::left, Key::down, Key::right);
        const bool aims_with_keys = length(aim) > 0;
        const bool fire = aims_with_keys || input.held(Key::click);
        if (!aims_with_keys && input.mouse && scene_.alive(player_)) {
            aim = *input.mouse - scene_.get<Position>(player_).at;
        }
        autopilot_ = autopilot_ && !fire && length(move) == 0;
        scene_.get<Controls>() = autopilot_ ? Controls{} : Controls{move, aim, fire, false};
    }

    recs::scene<Schema> scene_;
    History<Schema> history_{rewindable_ticks};
    recs::entity player_;
    std::uint64_t seed_;
    std::uint64_t rounds_ = 0;
    bool rewinding_ = false;
    bool autopilot_ = true;
};

}  // namespace
}  // namespace game

int main(int argc, char** argv) {
    return showcase::run<game::Game>(argc, argv,
                                     {"recs_game", "A twin-stick shooter in which time can be rewound.",
                                      "WASD: move   Arrows or click: fire   Space: rewind   R: restart"});
}
