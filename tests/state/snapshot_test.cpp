#include "recs/snapshot.h"

#include <bit>
#include <cstring>
#include <set>
#include <stdexcept>

#include "allocations.h"
#include "churn.h"
#include "support/catch.h"

using namespace zoo;

TEST_CASE("a restored scene goes on as the captured one did") {
    recs::snapshot<Schema> saved;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        CAPTURE(seed);
        scene original;
        churn(original, seed, 600);
        saved.capture(original);
        const std::uint64_t sum = recs::checksum(original);
        const std::string before = describe(original, absent_slots::included);
        const auto made = churn(original, seed + 100, 600);
        const std::string after = describe(original, absent_slots::included);

        scene other;
        churn(other, seed + 200, seed % 2 == 0 ? 0 : 900);
        if (seed % 4 == 1) {
            original.init();
            original.shrink_to_fit();
        }
        for (scene* target : {&original, &other}) {
            saved.restore(*target);
            CHECK(recs::checksum(*target) == sum);
            CHECK((describe(*target, absent_slots::included) == before));
            CHECK(churn(*target, seed + 100, 600) == made);
            CHECK((describe(*target, absent_slots::included) == after));
        }
    }
}

TEST_CASE("restore brings back absent slots, and forgets what was touched later") {
    scene world;
    world.get<Body>(3).mass = 7;
    world.get<Body>(8999).mass = 8;
    recs::snapshot<Schema> saved;
    saved.capture(world);
    Body& late = world.get<Body>(8000);
    late.mass = world.get<Body>(3).mass = 9;
    saved.restore(world);
    CHECK(world.get<Body>(3).mass == 7);
    CHECK(late.mass == 2);
    scene other;
    saved.restore(other);
    saved.capture(other);
    world.init();
    saved.restore(world);
    CHECK(world.get<Body>(8999).mass == 8);
}

TEST_CASE("restore brings back queued commands") {
    scene world;
    world.create(Animal{3});
    world.run(Phase::Simulate, Phase::Count);
    world.defer().set<Route>(77);
    recs::snapshot<Schema> saved;
    saved.capture(world);
    scene other;
    other.defer().set<Route>(78);
    saved.restore(other);
    other.end_tick();
    other.flush();
    CHECK(other.count<Body>() == 1);
    CHECK(other.has<Route>(77));
    CHECK(!other.has<Route>(78));
}

TEST_CASE("what is not saved is absent or left alone, and no hook fires") {
    scene world;
    const recs::entity kept = world.create<Mind, Sprite::Blinking>();
    world.set(5000, Sprite{4});
    const std::uint64_t sum = recs::checksum(world);
    recs::snapshot<Schema> saved;
    saved.capture(world);
    world.destroy(kept);
    world.create<Mind, Body>();
    world.get<Probe>().hooks = 100;
    saved.restore(world);
    CHECK(world.has<Mind>(kept));
    CHECK(world.count<Sprite>() + world.count<Sprite::Blinking>() == 0);
    CHECK(world.get<Sprite>(5000).texture == -1);
    CHECK(world.size() == 1);
    CHECK(world.get<Probe>().hooks == 100);
    CHECK(recs::checksum(world) == sum);
}

TEST_CASE("a snapshot's size follows the touched slots") {
    scene world;
    world.set<Body>(0);
    recs::snapshot<Schema> saved;
    saved.capture(world);
    CHECK(saved.bytes() > 0);
    CHECK(saved.bytes() < 8192);
}

TEST_CASE("a repeated capture or restore allocates nothing") {
    scene world;
    churn(world, 5, 1000);
    world.defer().set<Route>(1);
    recs::snapshot<Schema> saved;
    const std::size_t at_first = bytes_allocated();
    saved.capture(world);
    const std::size_t after_one = bytes_allocated();
    world.get<Body>(0).mass = 3;
    saved.capture(world);
    saved.restore(world);
    const std::size_t after_more = bytes_allocated();
    CHECK(after_one > at_first);
    CHECK(after_more == after_one);
}

TEST_CASE("misuse of restore goes to the check handler") {
    const auto previous = recs::set_check_handler([](const char* text) { throw std::logic_error(text); });
    scene world;
    recs::snapshot<Schema> saved;
    CHECK_THROWS_WITH(saved.restore(world), "recs: restore(): the snapshot has captured nothing");
    saved.capture(world);
    {
        const recs::detail::scoped_flag inside{recs::detail::core_of(world).state().ticking};
        CHECK_THROWS_WITH(saved.restore(world), "recs: restore(): called inside a tick");
    }
    recs::set_check_handler(previous);
}

TEST_CASE("the checksum sees every kind of change") {
    scene world;
    std::set<std::uint64_t> seen;
    const auto is_new = [&] { return seen.insert(recs::checksum(world)).second; };
    CHECK(is_new());
    world.destroy(world.create());
    CHECK(!is_new());
    recs::entity e = world.create();
    CHECK(is_new());
    world.destroy(e);
    e = world.create();
    CHECK(is_new());
    world.set<Animal::Fish>(e);
    CHECK(is_new());
    world.reset<Animal::Fish>(e);
    CHECK(is_new());
    world.set<Mind>(e);
    CHECK(is_new());
    world.get<Mind>(e).trust = -1;
    CHECK(is_new());
    world.get<Keeper>().family.children.resize(1);
    CHECK(is_new());
    world.get<Keeper>().family.children[0].label = "x";
    CHECK(is_new());
}

TEST_CASE("the checksum ignores padding, absent data and the bits of a NaN") {
    scene a;
    scene b;
    a.set<Body>(1);
    b.set<Body>(1);
    std::memset(static_cast<void*>(&b.get<Body>(1)), 0xab, sizeof(Body));
    b.get<Body>(1).grade = 'a';
    b.get<Body>(1).mass = 2;
    b.get<Body>(2).mass = 5;
    a.get<Body>(1).position = {std::bit_cast<float>(0x7fc00000U), 0};
    b.get<Body>(1).position = {std::bit_cast<float>(0xffc00001U), 0};
    CHECK(recs::checksum(a) == recs::checksum(b));
}

TEST_CASE("the hash is XXH64") {
    const auto hash = [](std::string_view text) {
        return recs::detail::xxh64(reinterpret_cast<const std::byte*>(text.data()), text.size(), 0);
    };
    CHECK(hash("") == 0xef46db3751d8e999U);
    CHECK(hash("abc") == 0x44bc2cf5ad770999U);
    CHECK(hash("The quick brown fox jumps over the lazy dog") == 0x0b242d361fda71bcU);
}
