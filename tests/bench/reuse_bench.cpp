// Creating and destroying in slots that have a past, and whole-scene calls on a scene that is nearly empty.
#include <sstream>

#include "harness.h"
#include "recs/save.h"
#include "reuse.recs.h"

namespace reuse {
namespace {

// Each step replaces a random twentieth of the units. A tenth of the new ones get each status, unless
// there is none to get.
template <class... Statuses>
struct respawn {
    static constexpr std::uint32_t living = 200'000;
    static constexpr std::uint32_t dying = living / 20;

    recs::scene<Schema> scene;
    std::vector<recs::entity> units = std::vector<recs::entity>(living);
    std::vector<std::uint32_t> order = bench::shuffled(living);
    std::uint32_t first = 0;

    respawn() {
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
    add<respawn<>>("respawn/plain");
    add<respawn<Burning, Slowed>>("respawn/statuses");
    add<respawn<FreshBurning, FreshSlowed>>("respawn/fresh_statuses");
    add<two_kinds_in_turn>("in_turn/only", false);
    add<two_kinds_in_turn>("in_turn/among_others", true);
    add<reload_few<Schema, Position>>("reload/small");
    add<reload_few<boundless::Schema, boundless::Position>>("reload/largest");
    return bench::compare({
        {"Replace 5% of units that get statuses", "respawn/statuses", {"respawn/plain"}},
        {"The same with fresh statuses", "respawn/fresh_statuses", {"respawn/plain"}},
        {"The only entities of two kinds, in turn", "in_turn/only", {"in_turn/among_others"}},
        {"Empty, shrink and load 100 entities at a capacity of 2^30", "reload/largest", {"reload/small"}},
    });
}();

}  // namespace
}  // namespace reuse
