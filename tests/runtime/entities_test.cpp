// Handles, ref and batches.
#include <algorithm>
#include <array>
#include <random>
#include <unordered_set>
#include <vector>

#include "runtime/check_failure.h"
#include "support/catch.h"
#include "zoo.recs.h"

namespace {

using namespace zoo;
using pen::Goat;
using pen::Sheep;
using small_scene = recs::scene<pen::Schema>;

static_assert(sizeof(recs::entity) == 8 && recs::entity{} == recs::null);
static_assert(std::totally_ordered<recs::entity> && std::is_trivially_copyable_v<recs::entity>);

}  // namespace

TEST_CASE("a handle survives its bits, a hash set and a component") {
    recs::scene<Schema> scene;
    const recs::entity first = scene.create();
    scene.destroy(first);
    const recs::entity second = scene.create();
    CHECK(second.index() == first.index());
    CHECK(second.generation() == first.generation() + 1);
    CHECK(recs::entity::from_bits(second.bits()) == second);
    CHECK(std::unordered_set<recs::entity>{first, second, first, recs::null}.size() == 3);
    CHECK(scene.get<Friend>(7).other == recs::null);
    CHECK(scene.get<Friend>(scene.create(Friend{second})).other == second);
}

TEST_CASE("a handle repeats only when all 32 bits of its generation wrap") {
    small_scene scene;
    const recs::entity first = scene.create<Goat>();
    scene.destroy(first);
    // Skips ahead, because 2^32 reuses take too long.
    const recs::detail::slots slots{recs::detail::core_of(scene).tables()};
    for (unsigned width = 1; width <= 32; ++width) {
        CAPTURE(width);
        const std::uint32_t all_ones = ~std::uint32_t{0} >> (32 - width);
        slots.generations()[first.index()] = all_ones;
        const recs::entity before_carry = scene.create<Goat>();
        CHECK((before_carry.index() == first.index() && before_carry.generation() == all_ones));
        CHECK_FALSE(scene.alive(first));
        CHECK(scene.destroy(before_carry));
        const recs::entity after_carry = scene.create<Goat>();
        CHECK_FALSE(scene.alive(before_carry));
        CHECK((after_carry == first) == (width == 32));
        CHECK(scene.destroy(after_carry));
    }
}

TEST_CASE("a created slot is in use until destroy, and any other while it holds a component") {
    small_scene scene;
    const recs::entity made = scene.create<Goat>();
    scene.reset<Goat>(made);
    CHECK(scene.alive(made));
    CHECK(scene.entity_at(100) == recs::null);
    scene.set<Goat>(100);
    const recs::entity filled = scene.entity_at(100);
    CHECK(scene.size() == 2);
    scene.reset<Goat>(100);
    CHECK_FALSE(scene.alive(filled));
    CHECK_FALSE(scene.set<Goat>(filled));
    CHECK(scene.size() == 1);
    scene.set<Sheep>(100);
    CHECK(scene.entity_at(100) == filled);
    CHECK(scene.destroy(filled));
    scene.set<Sheep>(100);
    CHECK_FALSE(scene.alive(filled));
}

TEST_CASE("create does not revive the handle of a slot that was emptied by index") {
    small_scene scene;
    scene.set<Goat>(0);
    const recs::entity old = scene.entity_at(0);
    scene.reset<Goat>(0);
    while (scene.create() != recs::null) {
    }
    CHECK_FALSE(scene.alive(old));
}

TEST_CASE("stale, null and forged handles touch nothing") {
    small_scene scene;
    const recs::entity stale = scene.create<Sheep>();
    scene.destroy(stale);
    const recs::entity heir = scene.create(Sheep{8});
    REQUIRE(heir.index() == stale.index());
    for (const recs::entity e : {stale, recs::null, recs::entity::from_bits(~0ULL)}) {
        CHECK_FALSE(scene.alive(e));
        CHECK_FALSE(scene.set<Goat>(e));
        CHECK_FALSE(scene.set<Sheep>(e, {1}));
        CHECK_FALSE(scene.reset<Sheep>(e));
        CHECK_FALSE(scene.destroy(e));
        CHECK_FALSE(scene.has<Sheep>(e));
        CHECK(scene.try_get<Sheep>(e) == nullptr);
        CHECK(scene.view<Sheep>().try_get<Sheep>(e) == nullptr);
    }
    CHECK(check_failure([&] { (void)scene.get<Sheep>(stale); }) ==
          "recs: get<pen::Sheep>(index 0, generation 0): the handle is not alive");
    CHECK(check_failure([&] { (void)scene.get<Sheep>(recs::null); }) ==
          "recs: get<pen::Sheep>(null): the handle is not alive");
    CHECK(scene.get<Sheep>(heir).wool == 8);
    CHECK(scene.count<Goat>() == 0);
}

TEST_CASE("create gives C{} to what it lists and to their ancestors") {
    recs::scene<Schema> scene;
    using Owl = Animal::Bird::Owl;
    const recs::entity old = scene.create(Owl{1}, Animal{2}, Health{3});
    CHECK(scene.get<Animal>(old).legs == 2);
    scene.destroy(old);
    CHECK(scene.count<Animal::Bird>() == 0);
    const recs::entity e = scene.create<Health, Owl>();
    REQUIRE(e.index() == old.index());
    CHECK(scene.get<Owl>(e).wisdom == 9);
    CHECK(scene.get<Animal>(e).legs == 4);
    CHECK(scene.get<Health>(e).points == 100);
    CHECK(scene.get<Startled>(e).by == 0);
}

TEST_CASE("a ref acts on its entity in its scene") {
    small_scene scene;
    small_scene other;
    const recs::entity e = scene.create();
    const recs::ref<pen::Schema> sheep = scene.ref(e);
    CHECK((sheep.handle() == e && &sheep.scene() == &scene && sheep.alive()));
    CHECK((sheep == scene.ref(e) && sheep != other.ref(e) && sheep != scene.ref(scene.create())));
    CHECK((sheep.set<Sheep>({5}) && sheep.set<Goat, pen::Bell>()));
    CHECK((sheep.get<Sheep>().wool == 5 && sheep.try_get<Sheep>() == &scene.get<Sheep>(e)));
    CHECK((sheep.reset<Goat>() && !sheep.has<Goat>() && sheep.has<pen::Bell>()));
    CHECK(sheep.destroy());
    for (const auto& dead : {sheep, recs::ref<pen::Schema>{}}) {
        CHECK_FALSE((dead.alive() || dead.set<Goat>() || dead.set(Sheep{}) || dead.reset<Goat>()));
        CHECK_FALSE((dead.has<Sheep>() || dead.try_get<Sheep>() != nullptr || dead.destroy()));
    }
}

TEST_CASE("batches count the entities that they reached") {
    small_scene scene;
    std::vector<recs::entity> flock(140);
    CHECK(scene.create_many<Sheep, Goat>(flock) == 131);
    CHECK(std::count(flock.begin(), flock.end(), recs::null) == 9);
    CHECK(scene.destroy(std::span{flock}.first(31)) == 31);
    CHECK(scene.set<pen::Bell>(flock) == 100);
    CHECK(scene.set<Sheep>(std::span{flock}.subspan(30, 2), {1}) == 1);
    CHECK(scene.get<Sheep>(flock[31]).wool == 1);
    CHECK(scene.reset<Goat, pen::Bell>(std::span{flock}.subspan(81)) == 50);
    CHECK((scene.count<Goat>() == 50 && scene.count<pen::Bell>() == 50));
    CHECK(scene.set<Goat>(std::array{flock[0].index(), flock[1].index()}) == 2);
    CHECK(scene.size() == 102);
    scene.reset_all<Goat>();
    CHECK((scene.count<Goat>() == 0 && scene.size() == 100));
}

TEST_CASE("a batch does what the single calls do") {
    small_scene batched;
    small_scene single;
    std::vector<recs::entity> seen{recs::null};
    std::mt19937 random{11};
    for (int round = 0; round < 300; ++round) {
        std::vector<recs::entity> made(random() % 90);
        batched.create_many<Sheep, Goat>(made);
        for (const recs::entity e : made) {
            REQUIRE(single.create<Sheep, Goat>() == e);
            REQUIRE((e == recs::null || batched.get<Sheep>(e).wool++ == Sheep{}.wool));
            seen.push_back(e);
        }
        // Some handles are stale or repeated, and some slots were filled by index.
        std::vector<recs::entity> doomed;
        for (auto left = random() % 120; left != 0; --left) {
            const auto i = static_cast<recs::index>(random() % small_scene::capacity());
            if (left % 8 == 0) {
                batched.set<pen::Bell>(i);
                single.set<pen::Bell>(i);
            }
            doomed.push_back(left % 4 == 1 ? seen[random() % seen.size()] : single.entity_at(i));
        }
        if (round % 2 == 0) {
            std::sort(doomed.begin(), doomed.end());
        }
        const auto destroyed =
            std::count_if(doomed.begin(), doomed.end(), [&](recs::entity e) { return single.destroy(e); });
        REQUIRE(batched.destroy(doomed) == static_cast<recs::index>(destroyed));
        REQUIRE(std::ranges::equal(batched.entities(), single.entities()));
        REQUIRE(batched.count<Goat>() == single.count<Goat>());
        REQUIRE(batched.count<pen::Bell>() == single.count<pen::Bell>());
    }
}
