// Creating and destroying in slots that have a past, and whole-scene calls on a scene that is nearly empty.
#include <sstream>

#include "harness.h"
#include "recs/save.h"
#include "reuse.recs.h"

namespace reuse {
namespace {

// In waves, the units that die together were created together, and so have neighbouring slots.
enum class deaths : std::uint8_t { in_waves, scattered };

// Each step replaces a twentieth of the units. A tenth of the new ones get each status, unless there is
// none to get.
template <class... Statuses>
struct respawn {
    static constexpr std::uint32_t living = 200'000;
    static constexpr std::uint32_t dying = living / 20;

    recs::scene<Schema> scene;
    std::vector<recs::entity> units = std::vector<recs::entity>(living);
    std::vector<std::uint32_t> order = bench::shuffled(living);
    std::uint32_t first = 0;

    explicit respawn(deaths pattern) {
        if (pattern == deaths::scattered) {
            scene.create_many<Position, Velocity>(units);
        }
        for (std::uint32_t round = 0; round < 2 * living / dying; ++round) {
            step();
        }
    }

    void step() {
        const std::span<const std::uint32_t> chosen{order.data() + first, dying};
        first = (first + dying) % living;
        for (const std::uint32_t unit : chosen) {
            scene.destroy(units[unit]);
        }
        for (const std::uint32_t unit : chosen) {
            units[unit] = scene.create(Position{}, Velocity{});
        }
        [[maybe_unused]] std::size_t turn = 0;
        (afflict<Statuses>(chosen, turn++), ...);
    }

    template <class Status>
    void afflict(std::span<const std::uint32_t> chosen, std::size_t offset) {
        for (std::size_t i = offset; i < chosen.size(); i += 10) {
            scene.set(units[chosen[i]], Status{2, 3});
        }
    }
};

struct two_kinds_in_turn {
    recs::scene<Schema> scene;

    explicit two_kinds_in_turn(bool others_live) {
        if (others_live) {
            scene.create<Position>();
            scene.create<Velocity>();
        }
    }

    void step() {
        for (int i = 0; i < 500; ++i) {
            scene.destroy(scene.create<Position>());
            scene.destroy(scene.create<Velocity>());
        }
    }
};

template <class AnySchema, class Component>
struct reload_few {
    recs::scene<AnySchema> scene;
    std::stringstream file;

    reload_few() {
        std::vector<recs::entity> made(100);
        scene.template create_many<Component>(made);
        bench::require(recs::save(scene, file), "the save is written");
    }

    void step() {
        scene.init();
        scene.shrink_to_fit();
        bench::require(recs::load(scene, file.seekg(0)), "the save loads");
    }
};

const bool registered = [] {
    using bench::add;
    add<respawn<>>("waves/plain", deaths::in_waves);
    add<respawn<Burning, Slowed>>("waves/statuses", deaths::in_waves);
    add<respawn<FreshBurning, FreshSlowed>>("waves/fresh_statuses", deaths::in_waves);
    add<respawn<>>("scattered_deaths/plain", deaths::scattered);
    add<respawn<Burning, Slowed>>("scattered_deaths/statuses", deaths::scattered);
    add<respawn<FreshBurning, FreshSlowed>>("scattered_deaths/fresh_statuses", deaths::scattered);
    add<two_kinds_in_turn>("in_turn/only", false);
    add<two_kinds_in_turn>("in_turn/among_others", true);
    add<reload_few<Schema, Position>>("reload/small");
    add<reload_few<boundless::Schema, boundless::Position>>("reload/largest");
    return bench::compare({
        {"Replace a wave of units that get statuses", "waves/statuses", {"waves/plain"}},
        {"The wave with fresh statuses", "waves/fresh_statuses", {"waves/plain"}},
        {"Replace scattered units, with statuses", "scattered_deaths/statuses", {"scattered_deaths/plain"}},
        {"The scattered with fresh statuses", "scattered_deaths/fresh_statuses", {"scattered_deaths/plain"}},
        {"The only entities of two kinds, in turn", "in_turn/only", {"in_turn/among_others"}},
        {"Empty, shrink and load 100 entities at a capacity of 2^30", "reload/largest", {"reload/small"}},
    });
}();

}  // namespace
}  // namespace reuse
