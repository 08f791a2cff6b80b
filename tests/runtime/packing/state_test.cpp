// The order of a packed scene in snapshots, checksums and saves.
#include <algorithm>
#include <set>
#include <string>

#include "recs/snapshot.h"
#include "runtime/packing/townsfolk.h"
#include "state/save_bytes.h"
#include "support/catch.h"

namespace {

using scene_type = recs::scene<town::Schema>;
using hamlet_scene = recs::scene<hamlet::Schema>;

// Two generations of people, and moves outstanding.
template <class Folk, class Scene>
std::vector<recs::entity> half_sort(Scene& scene, std::size_t count) {
    std::vector<recs::entity> handles = Folk::add(scene, count);
    destroy_one_in(3, scene, handles);
    const auto born = Folk::add(scene, count / 5, 2);
    handles.insert(handles.end(), born.begin(), born.end());
    for (int tick = 0; tick < 100 && !is_moving(scene); ++tick) {
        scene.end_tick();
    }
    end_ticks(scene, 3);
    const auto order = order_of(scene);
    REQUIRE((is_moving(scene) && !std::is_sorted(order.begin(), order.end())));
    return handles;
}

}  // namespace

TEST_CASE("the checksum tells two orders of the same entities apart") {
    scene_type scene;
    in_town::add(scene, 500);
    const std::uint64_t before = recs::checksum(scene);
    scene.pack();
    CHECK(recs::checksum(scene) != before);

    // Here both slots hold the same, and only the indices in them differ.
    hamlet_scene first;
    hamlet_scene second;
    first.set<hamlet::Ill>(100);
    second.set<hamlet::Ill>(101);
    first.pack();
    second.pack();
    CHECK(recs::checksum(first) != recs::checksum(second));
}

TEST_CASE("a scene that is loaded or restored at any tick of its sorting moves as its original does") {
    scene_type original;
    scene_type loaded;
    scene_type restored;
    recs::snapshot<town::Schema> taken;
    destroy_one_in(3, original, in_town::add(original, 2'500));
    half_sort<in_town>(loaded, 1'000);
    half_sort<in_town>(restored, 8'000);
    int while_moving = 0;
    for (int round = 0; round < 40; ++round) {
        CAPTURE(round);
        while_moving += is_moving(original) ? 1 : 0;
        REQUIRE(load_from(saved(original), loaded).message().empty());
        taken.capture(original);
        taken.restore(restored);
        for (scene_type* const scene : {&original, &loaded, &restored}) {
            destroy_one_in(2, *scene, in_town::add(*scene, 10));
            end_ticks(*scene, 3);
        }
        REQUIRE((saved(loaded) == saved(original) && saved(restored) == saved(original)));
    }
    CHECK(while_moving > 5);
    CHECK((broken_invariant(loaded) + broken_invariant(restored)).empty());
}

TEST_CASE("a save loads with its handles valid after packed is removed, and after it is added") {
    scene_type packed;
    const auto handles = half_sort<in_town>(packed, 3'000);
    const auto kinds = in_town::kinds_of(packed, handles);
    recs::scene<fixed_town::Schema> fixed;
    in_fixed_town::add(fixed, 5'000);
    REQUIRE(load_from(saved(packed), fixed).message().empty());
    CHECK((in_fixed_town::kinds_of(fixed, handles) == kinds));
    CHECK((fixed.size() == packed.size() && broken_invariant(fixed).empty()));

    REQUIRE(load_from(saved(fixed), packed).message().empty());
    CHECK((visit_order(packed) == visit_order(fixed)));
    end_ticks(packed, 128);
    CHECK(in_town::pieces(packed) == 4);
    CHECK((in_town::kinds_of(packed, handles) == kinds));

    // No new entity revives a dead one's handle.
    in_fixed_town::add(fixed, fixed.capacity() - fixed.size());
    CHECK((in_fixed_town::kinds_of(fixed, handles) == kinds));
}

TEST_CASE("under another capacity a save loads if every index fits, wherever its entity lay") {
    scene_type large;
    std::vector<recs::entity> handles;
    for (recs::index i = 0; i < 200; ++i) {
        large.set(i, town::Name{i});
        if (i % 3 != 0) {
            i % 3 == 1 ? large.set<town::Job::Guard>(i) : large.set(i, town::Purse{i * 3});
        }
        handles.push_back(large.entity_at(i));
    }
    large.pack();
    REQUIRE(order_of(large)[256] < 200);
    const auto kinds = in_town::kinds_of(large, handles);
    hamlet_scene small;
    REQUIRE(load_from(saved(large), small).message().empty());
    CHECK((in_hamlet::kinds_of(small, handles) == kinds));
    CHECK(broken_invariant(small).empty());

    large.set<town::Ill>(5'000);
    large.pack();
    CHECK(load_from(saved(large), small).message() ==
          "the save has an entity at index 5000, which a capacity of 203 cannot hold");

    small.pack();
    REQUIRE(load_from(saved(small), large).message().empty());
    CHECK((visit_order(large) == visit_order(small) && in_town::kinds_of(large, handles) == kinds));
}

TEST_CASE("a half-sorted save is finished under a schema that has changed") {
    hamlet_scene source;
    half_sort<in_hamlet>(source, 150);
    recs::scene<drawn_hamlet::Schema> drawn;
    recs::scene<rebuilt_hamlet::Schema> rebuilt;
    REQUIRE((load_from(saved(source), drawn) && load_from(saved(source), rebuilt)));
    for (int tick = 0; tick < 128; ++tick) {
        source.end_tick();
        drawn.end_tick();
        rebuilt.end_tick();
        // Another unsaved component changes no move.
        REQUIRE((order_of(drawn) == order_of(source)));
    }
    namespace own = rebuilt_hamlet;
    CHECK(townsfolk<own::Schema, own::Name, own::Purse, own::Job>::pieces(rebuilt) == 4);
}

TEST_CASE("the sample of a packed save loads, and goes on as it did when it was written") {
    hamlet_scene written;
    const auto handles = half_sort<in_hamlet>(written, 150);
    const std::string sample = bytes_of_file(RECS_SOURCE_DIR "/tests/runtime/packing/hamlet.save");
    hamlet_scene loaded;
    REQUIRE(load_from(sample, loaded).message().empty());
    CHECK((in_hamlet::kinds_of(loaded, handles) == in_hamlet::kinds_of(written, handles)));
    CHECK(is_moving(loaded));
    for (int tick = 0; tick < 64; ++tick) {
        loaded.run();
    }
    CHECK(in_hamlet::pieces(loaded) == 4);
    CHECK(recs::checksum(loaded) == 0x7d3588fd3b232de7U);
}

TEST_CASE("a damaged order or record of packing is refused, or leaves a sound scene") {
    hamlet_scene source;
    half_sort<in_hamlet>(source, 150);
    const std::string payload = payload_of(saved(source));
    // Both sections lie just before that of the resources.
    const std::size_t end = payload.find("Records");
    hamlet_scene target;
    std::set<std::string> refusals;
    for (std::size_t at = end - 400; at < end - 12; ++at) {
        for (const int change : {1, 0x80}) {
            CAPTURE(at, change);
            std::string damaged = payload;
            damaged[at] = static_cast<char>(damaged[at] ^ change);
            const recs::io_result result = load_from(framed(damaged), target);
            refusals.insert(result.message());
            end_ticks(target, result ? 20 : 0);
            REQUIRE(broken_invariant(target).empty());
        }
    }
    CHECK(refusals.contains("the save is malformed: its order does not give each index one slot"));
    CHECK(refusals.contains("the save is malformed: its record of packing is impossible"));
}
