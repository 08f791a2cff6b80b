// What watching for changes saves its reader, and what it costs its writer.
#include "changes.recs.h"
#include "recs_contender.h"

namespace changes {
namespace {

template <class Position, auto Move, auto Draw>
struct game {
    recs::scene<Schema> scene;
    std::vector<recs::entity> entities;  // In random order.
    std::size_t next = 0;
    float place = 0;

    explicit game(std::uint32_t count) {
        std::vector<recs::entity> made(count);
        scene.create_many<Position, Velocity, Sprite>(made);
        for (const std::uint32_t i : bench::shuffled(count)) {
            entities.push_back(made[i]);
        }
        draw();
    }

    void move() { scene.template run<Move>(); }
    void draw() { scene.template run<Draw>(); }

    // Another thousandth each time.
    void set_some() {
        ++place;
        for (std::size_t left = entities.size() / 1000; left != 0; --left) {
            scene.set(entities[next], Position{place, place});
            next = next + 1 == entities.size() ? 0 : next + 1;
        }
    }

    void set_and_draw() {
        set_some();
        draw();
    }

    void nothing() {}

    // For the check of results.
    void step() {
        move();
        draw();
        set_and_draw();
    }

    [[nodiscard]] double total() { return bench::weigh<Sprite>(scene); }
};

using watched = game<Watched, move_watched, draw_changed>;
using unwatched = game<Unwatched, move_unwatched, draw_all>;

// Times one member function, with another before it that is not timed.
template <class Game>
void add(const std::string& name, void (Game::*untimed)(), void (Game::*timed)()) {
    bench::add_timing(name, [=, kept = std::shared_ptr<Game>{}](benchmark::State& state) mutable {
        kept = kept ? kept : std::make_shared<Game>(bench::million);
        for ([[maybe_unused]] auto iteration : state) {
            if (untimed != &Game::nothing) {
                state.PauseTiming();
                (*kept.*untimed)();
                state.ResumeTiming();
            }
            (*kept.*timed)();
            benchmark::ClobberMemory();
        }
    });
}

const bool registered = [] {
    bench::check<watched>("watcher/", "recs", bench::sample_size);
    bench::check<unwatched>("watcher/", "one_pass", bench::sample_size);
    add("watcher/one_pass", &unwatched::nothing, &unwatched::draw);
    add("watcher/idle", &watched::nothing, &watched::draw);
    add("watcher/few", &watched::set_some, &watched::draw);
    add("watcher/few_with_sets", &watched::nothing, &watched::set_and_draw);
    // The reader runs in between, so that each pass of the writer finds an empty record.
    add("watched_writer/recs", &watched::draw, &watched::move);
    add("watched_writer/unwatched", &unwatched::draw, &unwatched::move);
    const bench::goal at_most = bench::goal::time_at_most;
    return bench::compare({
        {"A watcher, when nothing has changed", "watcher/idle", {"watcher/one_pass"}, at_most, 0.01},
        {"... when a random 0.1% were changed by set", "watcher/few", {"watcher/one_pass"}, at_most, 0.03},
        {"... and those calls of set", "watcher/few_with_sets", {"watcher/one_pass"}},
        {"A dense writer of a watched component",
         "watched_writer/recs",
         {"watched_writer/unwatched"},
         at_most,
         1.6},
    });
}();

}  // namespace
}  // namespace changes
