// A scene that is loaded or restored goes on exactly as its original, under the same random calls.
#include <array>
#include <sstream>

#include "continuation.recs.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "runtime/random/dice.h"
#include "support/catch.h"
#include "support/invariants.h"

namespace continuation {
namespace {

using scene_type = recs::scene<Schema>;

// What it reads goes into the ledger, and so into the checksum.
template <class C>
void call_with(scene_type& scene, reference::dice& roll) {
    const recs::index i = roll.below(scene_type::capacity());
    const recs::entity e = scene.entity_at(i);
    C given;
    given.value = roll.bits();
    unsigned& ledger = scene.get<Ledger>().value;
    switch (roll.below(14)) {
    case 0:
        ledger += scene.create<C>().generation();
        break;
    case 1:
        ledger += scene.create(given, Pack{}).generation();
        break;
    case 2: {
        std::array<recs::entity, 3> made;
        ledger += scene.create_many<C>(made);
        break;
    }
    case 3:
    case 4:
    case 5:
        scene.destroy(e);
        break;
    case 6:
        scene.set<C>(i);
        break;
    case 7:
        scene.set(e, given);
        break;
    case 8:
    case 9:
        scene.reset<C>(i);
        break;
    case 10:
        ledger = ledger * 3 + scene.get<C>(i).value;
        scene.get<C>(i) = given;
        break;
    case 11:
        scene.defer().set<C>(e);
        break;
    case 12:
        scene.defer().create<C>();
        break;
    default:
        if (roll.one_in(30)) {
            roll.one_in(2) ? scene.shrink_to_fit() : scene.reset_all<C>();
        }
    }
}

void play_tick(scene_type& scene, reference::dice& roll, recs::thread_pool* pool = nullptr) {
    constexpr std::array calls{call_with<Health>, call_with<Hit>,        call_with<Pack>,
                               call_with<Mood>,   call_with<Mood::Calm>, call_with<Mood::Wild>};
    for (int call = 0; call < 40; ++call) {
        calls[roll.below(calls.size())](scene, roll);
    }
    pool != nullptr ? scene.run(*pool) : scene.run();
    // Quiet ticks, in which a packed scene comes to trust its components.
    for (std::uint32_t left = roll.one_in(8) ? roll.below(30) : 0; left != 0; --left) {
        scene.end_tick();
    }
    REQUIRE(broken_invariant(scene).empty());
}

}  // namespace

TEST_CASE("a loaded or restored scene and its original stay equal for 100 ticks") {
    const std::uint32_t seed = GENERATE(1U, 2U, 3U);
    scene_type original;
    std::array<scene_type, 3> copies;
    reference::dice roll{seed};
    for (int tick = 0; tick < 30 || is_moving(original) != SCHEMA_IS_PACKED; ++tick) {
        REQUIRE(tick < 200);
        play_tick(original, roll);
        // The first stays new, and the others have a past of their own.
        play_tick(copies[1], roll);
        play_tick(copies[2], roll);
    }
    std::stringstream file;
    const recs::io_result saved = recs::save(original, file);
    REQUIRE((saved && saved.dropped().empty()));
    REQUIRE(recs::load(copies[0], file));
    REQUIRE(recs::load(copies[1], file.seekg(0)));
    recs::snapshot<Schema> taken;
    taken.capture(original);
    taken.restore(copies[2]);

    recs::thread_pool pool(2, std::chrono::nanoseconds{0});
    for (int tick = 0; tick < 100; ++tick) {
        CAPTURE(seed, tick);
        const reference::dice before = roll;
        play_tick(original, roll);
        for (scene_type& copy : copies) {
            reference::dice same = before;
            play_tick(copy, same, &pool);
            REQUIRE(recs::checksum(copy) == recs::checksum(original));
        }
    }
    CHECK(original.size() > 50);
}

}  // namespace continuation
