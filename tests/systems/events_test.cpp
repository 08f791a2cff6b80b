#include <cstdint>
#include <ranges>
#include <utility>

#include "recs/profile.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "support/catch.h"
#include "systems.recs.h"

namespace events {
namespace {

static_assert(std::ranges::forward_range<recs::inbox<Hit>> && std::ranges::sized_range<recs::inbox<Hit>>);
static_assert(std::ranges::forward_range<recs::events<Hit>> && std::ranges::view<recs::events<Hit>>);

struct talking {
    recs::scene<Schema> scene;
    recs::entity victim = scene.create<Health>();

    Seen seen() { return std::exchange(scene.get<Seen>(), {}); }

    Seen run() {
        scene.run();
        return seen();
    }

    void simulate(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            scene.run(Group::Simulate, Group::Simulate);
            scene.end_tick();
        }
    }

    [[nodiscard]] std::size_t kept(std::size_t event) const {
        return recs::detail::core_of(scene).state().logs[event].kept.size();
    }
};

}  // namespace

TEST_CASE_METHOD(talking, "each reader gets each event once, by sender, then visit, then call") {
    const recs::entity other = scene.create<Health>();
    scene.set(100, Mine{victim});
    scene.set(101, Gun{other, 10});
    scene.set(9'000, Gun{victim, 20});
    scene.send(other, Hit{5});
    const Seen first = run();
    CHECK(first.suffered == numbers{20, 21, 50, 5, 10, 11});
    CHECK(first.drawn == numbers{5, 10, 11, 20, 21, 50});
    CHECK(first.targets == std::vector{other, other, other, victim, victim, victim});
    CHECK(first.early == numbers{5});

    scene.reset_all<Gun>();
    scene.reset_all<Mine>();
    const Seen second = run();
    CHECK(second.early == numbers{20, 10});
    CHECK(second.suffered.empty());
    CHECK(second.drawn.empty());
    CHECK(run().early.empty());
    CHECK(scene.dropped_events() == 0);
}

TEST_CASE_METHOD(talking,
                 "an event for a dead, null, forged or unmatched target reaches no inbox, then or later") {
    const recs::entity dead = scene.create<Health>();
    const recs::entity unarmed = scene.create();
    scene.destroy(dead);
    REQUIRE(scene.create<Health>().index() == dead.index());
    for (const recs::entity target : {dead, recs::null, recs::entity::from_bits(~std::uint64_t{0}),
                                      recs::entity::from_bits(std::uint64_t{9'001} << 32U), unarmed}) {
        scene.send(target, Hit{1});
    }
    const Seen first = run();
    CHECK(first.suffered.empty());
    CHECK(first.early == numbers{1});
    CHECK(first.drawn.size() == 5);
    scene.set<Health>(unarmed);
    scene.set<Health>(9'000);
    CHECK(run().suffered.empty());
}

TEST_CASE_METHOD(talking, "a reader that is not run loses events after `keep` ticks, and they are counted") {
    scene.create(Gun{victim, 1});
    simulate(3);
    CHECK(scene.dropped_events() == 0);
    simulate(500);
    CHECK(scene.dropped_events() == 1'000);
    CHECK(kept(0) == 6);
    scene.run(Group::Draw, Group::Draw);
    CHECK(seen().drawn.size() == 6);
}

TEST_CASE_METHOD(talking, "what a paused game sends does not pile up, and what waits for it stays") {
    scene.create(Gun{victim, 1});
    simulate(1);
    scene.create<Button>();
    for (int frame = 0; frame < 200; ++frame) {
        scene.run(Group::Draw, Group::Draw);
    }
    CHECK(kept(2) == 2);
    CHECK(scene.dropped_events() == 198);
    CHECK(run().early == numbers{1});
}

TEST_CASE_METHOD(talking, "the first whole tick after a pause counts once") {
    scene.run(Group::Draw, Group::Draw);
    const recs::entity button = scene.create<Button>();
    recs::profiler<Schema> times;
    SECTION("by itself") {
        scene.run();
    }
    SECTION("through a profiler") {
        times.run(scene);
    }
    SECTION("through a profiler with an executor") {
        times.run(scene, recs::thread_pool{1});
    }
    scene.end_tick();
    CHECK(run().clicked == std::vector{button});
    CHECK(scene.dropped_events() == 0);
}

TEST_CASE_METHOD(talking, "a skipped reader loses its events, and other readers do not") {
    scene.get<Rules>().shielded = true;
    scene.send(victim, Hit{7});
    CHECK(run().drawn == numbers{7});
    scene.get<Rules>().shielded = false;
    CHECK(run().suffered.empty());
    CHECK(scene.dropped_events() == 0);
}

TEST_CASE_METHOD(talking, "events() gives what systems and hooks sent during the last run") {
    const recs::entity gun = scene.create(Gun{victim, 1});
    scene.send(Hit{9});
    scene.destroy(scene.create<Health>());
    scene.defer().destroy(victim);
    CHECK(run().dead.size() == 2);
    REQUIRE(scene.events<Died>().size() == 1);
    CHECK(std::get<0>(scene.events<Died>().front()) == victim);
    numbers damages;
    for (const auto [target, hit] : scene.events<Hit>()) {
        damages.push_back(hit.damage);
        for (int i = 0; i < 100; ++i) {
            scene.send(target, hit);
        }
    }
    CHECK(damages == numbers{1, 2});
    const Wide& wide = std::get<1>(scene.events<Wide>().back());
    CHECK(wide.value == 7);
    CHECK(reinterpret_cast<std::uintptr_t>(&wide) % alignof(Wide) == 0);

    scene.destroy(gun);
    run();
    CHECK(scene.events<Hit>().empty());
}

TEST_CASE_METHOD(talking, "a system gets what it sent itself on its next run") {
    scene.send(Echo{2});
    for (const numbers& expected : {numbers{2}, numbers{1}, numbers{0}, numbers{}}) {
        CHECK(run().echoes == expected);
    }
}

TEST_CASE_METHOD(talking, "an event may own memory and be move-only") {
    std::string expected;
    for (int tick = 0; tick < 5; ++tick) {
        for (int i = 0; i < 50; ++i) {
            expected += std::to_string(i);
            scene.send(victim, Parcel{std::make_unique<std::string>(std::to_string(i))});
        }
        scene.run();
    }
    CHECK(seen().unpacked == expected);
    scene.send(victim, Parcel{std::make_unique<std::string>("never read")});
}

TEST_CASE_METHOD(talking, "an exception drops the events of its own sweep, and keeps the earlier ones") {
    const recs::entity gun = scene.create(Gun{victim, 1});
    const recs::entity trap = scene.create<Trap>();
    for (int tick = 0; tick < 100; ++tick) {
        REQUIRE_THROWS_AS(scene.run(), std::runtime_error);
    }
    CHECK(kept(0) == 6);
    scene.destroy(gun);
    scene.destroy(trap);
    CHECK(run().drawn == numbers{1, 2, 1, 2, 1, 2});
}

TEST_CASE_METHOD(talking, "a snapshot holds unread events, and a checksum leaves them out") {
    const std::uint64_t quiet = recs::checksum(scene);
    scene.send(victim, Hit{3});
    CHECK(recs::checksum(scene) == quiet);
    simulate(1);
    scene.send(victim, Hit{4});
    seen();
    recs::snapshot<Schema> before;
    before.capture(scene);
    for (int replay = 0; replay < 2; ++replay) {
        const Seen after = run();
        CHECK(after.suffered == numbers{4});
        CHECK(after.drawn == numbers{3, 4});
        scene.send(victim, Hit{5});
        before.restore(scene);
    }
    scene.init();
    CHECK(run().drawn.empty());
}

TEST_CASE_METHOD(talking, "a profiler counts the entities with an inbox, and changes nothing") {
    recs::profiler<Schema> times;
    scene.create(Gun{victim, 1});
    times.run(scene);
    CHECK(seen().suffered == numbers{1, 2});
    const auto sweep = std::ranges::find(times.sweeps(), "events::suffer", &recs::sweep_profile::name);
    CHECK(sweep->entities == 1);
}

}  // namespace events
