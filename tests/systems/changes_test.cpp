#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "recs/snapshot.h"
#include "support/catch.h"
#include "systems.recs.h"

namespace changes {
namespace {

struct watched {
    recs::scene<Schema> scene;

    Seen run() {
        scene.run();
        return std::exchange(scene.get<Seen>(), {});
    }

    std::string compared() {
        scene.run();
        return std::exchange(scene.get<Compared>().names, {});
    }

    // With nothing left to see.
    void fill(recs::index slots) {
        for (recs::index i = 0; i < slots; ++i) {
            scene.set<Health>(i);
        }
        run();
    }
};

}  // namespace

TEST_CASE_METHOD(watched, "a first run sees all that is present, and the next sees nothing") {
    scene.set<Health>(3);
    scene.set<Health>(9'000);
    const Seen first = run();
    CHECK(first.added == indices{3, 9'000});
    CHECK(first.changed == first.added);
    CHECK(first.removed.empty());
    const Seen second = run();
    CHECK(second.added.empty());
    CHECK(second.changed.empty());
}

TEST_CASE_METHOD(watched, "every route to a value counts, and only where the value differs") {
    fill(200);
    const float dose = GENERATE(0.0F, 1.0F);
    scene.set(1, Health{100 + dose});
    scene.get<Health>(2).points += dose;
    scene.get<Health>(scene.entity_at(3)).points += dose;
    scene.try_get<Health>(4)->points += dose;
    scene.defer().set(5, Health{100 + dose});
    scene.set(6, Poison{dose});
    scene.set(150, Healer{scene.entity_at(7), dose});
    for (auto [entity, health] : scene.view<Health>()) {
        health.points += entity.index() == 8 ? dose : 0;
    }
    scene.view<recs::maybe<Health>, recs::with<Healer>>().each(
        [&](Health* health) { health->points += dose; });
    const Seen seen = run();
    CHECK(seen.changed == (dose == 0 ? indices{} : indices{1, 2, 3, 4, 5, 6, 7, 8, 150}));
    CHECK(seen.added.empty());
}

TEST_CASE_METHOD(watched, "a dense writer changes only the entities whose values differ") {
    const recs::index stride = GENERATE(1U, 2U, 9U);
    fill(10'000);
    indices expected;
    for (recs::index i = 0; i < 10'000; i += stride) {
        scene.set(i, Poison{i % 5 == 0 ? 1.0F : 0.0F});
        i % 5 == 0 ? expected.push_back(i) : void();
    }
    CHECK(run().changed == expected);
}

TEST_CASE_METHOD(watched, "a change that a later system or command undoes is still one") {
    fill(3);
    scene.set<Poison, Cure>(0);
    scene.defer().set(1, Health{5});
    scene.defer().set(1, Health{100});
    CHECK(run().changed == indices{0, 1});
    CHECK(scene.get<const Health>(0).points == 100);
}

TEST_CASE_METHOD(watched, "floats compare as checksums do") {
    fill(64);
    const float nan = std::numeric_limits<float>::quiet_NaN();
    for (recs::index i = 0; i < 64; ++i) {
        scene.set(i, Health{i == 1 ? 0 : nan});
        scene.set(i, Poison{i == 1 ? 0 : -nan});
    }
    run();
    scene.set(0, Health{std::bit_cast<float>(0xffc0'1234U)});
    CHECK(run().changed.empty());
    scene.set(1, Health{-0.0F});
    CHECK(run().changed == indices{1});
}

TEST_CASE_METHOD(watched, "each type is compared by its fields, or by ==, or else any access is a change") {
    const recs::entity e = scene.create(Padded{}, Label{"a", {1, 2, 3}}, Pointer{}, Shared{}, Action{});
    CHECK(compared() == "padded label pointer shared action ");

    Padded& padded = scene.get<Padded>(e);
    std::memset(static_cast<void*>(&padded), 0x5a, sizeof padded);
    padded.letter = 'a';
    padded.number = 0;
    scene.set(e, Label{"a", {3, 2, 1}});
    scene.set(e, Pointer{});
    scene.set(e, Shared{});
    CHECK_FALSE(std::as_const(scene).get<Action>(e).call);
    CHECK(compared().empty());

    scene.set<Poison>(e);
    CHECK(compared() == "action ");
    scene.reset<Poison>(e);

    static const int target = 0;
    scene.get<Padded>(e).number = 1;
    scene.get<Label>(e).tags.insert(4);
    scene.get<Pointer>(e).target = &target;
    scene.get<Shared>(e).value = std::make_shared<int>();
    CHECK_FALSE(scene.get<Action>(e).call);
    CHECK(compared() == "padded label pointer shared action ");
}

TEST_CASE_METHOD(watched, "any access is a change of a container that cannot be copied or compared") {
    const recs::entity e = scene.create<Actions, Bag>();
    CHECK(compared() == "hoard ");
    CHECK(compared().empty());
    CHECK(scene.get<Actions>(e).size() == scene.get<Bag>(e).items.size());
    CHECK(compared() == "hoard ");
}

TEST_CASE_METHOD(watched, "a system is not woken when its own provisional handle becomes real") {
    const recs::entity e = scene.create<Healer, Level>();
    run();
    run();
    CHECK(scene.count<Cure>() == 1);
    CHECK(scene.has<Cure>(scene.get<const Healer>(e).patient));
}

TEST_CASE_METHOD(watched, "each watcher keeps its own record while it is skipped or not run") {
    fill(8);
    const bool by_condition = GENERATE(false, true);
    scene.get<Screen>().visible = !by_condition;
    for (recs::index i = 0; i < 8; ++i) {
        scene.set(i, Health{1});
        scene.run(Group::Simulate, by_condition ? Group::Draw : Group::Simulate);
        scene.end_tick();
    }
    CHECK(scene.get<Seen>().drawn.empty());
    scene.get<Screen>().visible = true;
    const Seen seen = run();
    CHECK(seen.drawn == indices{0, 1, 2, 3, 4, 5, 6, 7});
    CHECK(seen.changed == seen.drawn);
}

TEST_CASE_METHOD(watched, "a system is not woken by its own writes") {
    const recs::entity e = scene.create<Level>();
    run();
    run();
    CHECK(scene.get<Level>(e).value == 1);
    scene.get<Level>(e).value = 5;
    run();
    run();
    CHECK(scene.get<Level>(e).value == 6);
}

TEST_CASE_METHOD(watched, "a removal is of a living entity that still lacks the component") {
    const recs::entity bare = scene.create<Health>();
    const recs::entity dead = scene.create<Health>();
    const recs::entity back = scene.create<Health>();
    scene.set<Health>(5'000);
    scene.set<Health, Level>(5'001);
    run();
    for (const recs::index i : {bare.index(), dead.index(), back.index(), 5'000U, 5'001U}) {
        scene.reset<Health>(i);
    }
    scene.destroy(dead);
    scene.set<Level>(dead.index());
    scene.set<Health>(back);
    const Seen seen = run();
    CHECK(seen.removed == indices{bare.index(), 5'001});
    CHECK(seen.added == indices{back.index()});
    CHECK(run().removed.empty());
}

TEST_CASE_METHOD(watched, "a new entity does not inherit the removal of the one before it") {
    scene.set<Health>(0);
    scene.reset<Health>(0);
    REQUIRE(scene.create<Level>().index() == 0);
    CHECK(run().removed.empty());
}

TEST_CASE_METHOD(watched, "the end of a transient is a removal") {
    const recs::entity e = scene.create<Flash>();
    CHECK(run().flashed.empty());
    CHECK(run().flashed == indices{e.index()});
}

TEST_CASE_METHOD(watched, "a snapshot holds unseen changes, and a restore adds none") {
    fill(4);
    scene.set(0, Health{1});
    scene.get<Health>(1).points = 1;
    Health& kept = scene.get<Health>(2);
    Health& put_back = scene.get<Health>(3);
    put_back.points = 1;
    recs::snapshot<Schema> before;
    before.capture(scene);
    const std::uint64_t sum = recs::checksum(scene);
    kept.points = 2;
    put_back.points = 100;
    CHECK(run().changed == indices{0, 1, 2});

    before.restore(scene);
    CHECK(run().changed == indices{0, 1, 3});
    CHECK(recs::checksum(scene) == sum);
}

TEST_CASE_METHOD(watched, "init() leaves nothing to see") {
    fill(4);
    scene.get<Health>(0).points = 1;
    scene.init();
    scene.set<Level>(0);
    const Seen seen = run();
    CHECK(seen.changed.empty());
    CHECK(seen.removed.empty());
}

}  // namespace changes

namespace packed_changes {

TEST_CASE("changes follow an entity that moves, and a move is no change") {
    recs::scene<Schema> scene;
    std::vector<recs::entity> all(300);
    scene.create_many<Health, Armour>(all);
    scene.run();
    scene.get<Seen>() = {};
    scene.destroy(std::span{all}.first(200));
    scene.set(all[299], Health{1});
    const Health* const before = &(scene.get<Health>(all[298]) = {1});
    scene.reset<Armour>(all[297]);
    scene.pack();
    REQUIRE(&scene.get<const Health>(all[298]) != before);
    scene.run();
    std::ranges::sort(scene.get<Seen>().changed);
    CHECK(scene.get<Seen>().changed == std::vector{all[298], all[299]});
    CHECK(scene.get<Seen>().removed == std::vector{all[297]});
}

}  // namespace packed_changes
