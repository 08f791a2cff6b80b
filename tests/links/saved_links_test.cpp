#include "army.h"
#include "recs/snapshot.h"
#include "state/save_bytes.h"

namespace {

using tree_links::Boss;

std::string bytes_of(recs::entity e) {
    std::string bytes;
    for (unsigned shift = 0; shift != 64; shift += 8) {
        bytes += static_cast<char>(e.bits() >> shift);
    }
    return bytes;
}

// Index 1 has the holders 3 and 2, in that order, and 4 is below 3.
struct Office {
    recs::scene<tree_links::Schema> scene;
    handles staff{5};

    Office() {
        scene.create_many(staff);
        scene.set(staff[3], Boss{staff[1]});
        scene.set(staff[2], Boss{staff[1]});
        scene.set(staff[4], Boss{staff[3]});
    }

    // What a load says once the first `from` in the save is `to`. It must leave the scene alone.
    std::string refusal(const std::string& from, const std::string& to) {
        std::string payload = payload_of(saved(scene));
        payload.replace(payload.find(from), to.size(), to);
        const std::uint64_t before = recs::checksum(scene);
        const recs::io_result result = load_from(framed(payload), scene);
        CHECK_FALSE(result);
        CHECK(recs::checksum(scene) == before);
        return result.message();
    }
};

}  // namespace

TEST_CASE_METHOD(Office, "the sample of a save with links loads, with their order") {
    recs::scene<tree_links::Schema> loaded;
    const recs::io_result result =
        load_from(bytes_of_file(RECS_SOURCE_DIR "/tests/links/office.save"), loaded);
    CHECK((result && result.message().empty()));
    CHECK(holders<Boss>(loaded, staff[1]) == handles{staff[3], staff[2]});
    CHECK(recs::checksum(loaded) == recs::checksum(scene));
}

TEST_CASE_METHOD(Office, "a checksum covers the order of links") {
    const std::uint64_t before = recs::checksum(scene);
    for (const std::size_t moved : {3U, 2U}) {
        scene.reset<Boss>(staff[moved]);
        scene.set(staff[moved], Boss{staff[1]});
        CHECK((recs::checksum(scene) == before) == (moved == 2));
    }
}

TEST_CASE_METHOD(Office, "a save with a dangling link, a cycle or a wrong order is refused") {
    const std::string two_holders = bytes_of(staff[1]) + bytes_of(staff[1]);
    const std::string dangling = "cannot load 'Boss': the entity at index 2 links to one that is not alive";
    CHECK(refusal(two_holders, bytes_of(recs::null)) == dangling);
    CHECK(refusal(two_holders, bytes_of(recs::detail::make_entity(9, 0))) == dangling);
    CHECK(refusal(two_holders, bytes_of(recs::detail::make_entity(1, 1))) == dangling);
    CHECK(refusal(two_holders, bytes_of(staff[1]) + bytes_of(staff[4])) ==
          "cannot load 'Boss': the entity at index 3 is its own ancestor");
    CHECK(refusal({"\3\0\0\0\2\0\0\0\4\0\0\0", 12}, {"\3\0\0\0\3", 5}) ==
          "the save is malformed: the order of a link does not list each of its holders once");
}

TEST_CASE("a save from before a component became a link loses only the links that cannot be made") {
    using plain_handles::Owner;
    recs::scene<plain_handles::Schema> old;
    handles all(7);
    old.create_many(all);
    old.set(40, Owner{all[0]});
    old.destroy(all[6]);
    old.set(all[1], Owner{old.entity_at(40)});
    old.set(all[2], Owner{all[6]});
    old.set(all[3], Owner{});
    old.set(all[4], Owner{all[5]});
    old.set(all[5], Owner{all[4]});

    recs::scene<loose_links::Schema> loose;
    CHECK(load_from(saved(old), loose).message() == "dropped: 2 links of Owner");
    CHECK(loose.count<loose_links::Owner>() == 4);
    CHECK(holders<loose_links::Owner>(loose, old.entity_at(40)) == handles{all[1]});
    CHECK(broken_invariant(loose).empty());

    recs::scene<tree_links::Schema> tree;
    CHECK(load_from(saved(old), tree).dropped() == std::vector<std::string>{"3 links of Boss"});
    CHECK(tree.size() == 7);
    CHECK(broken_invariant(tree).empty());

    SECTION("and so does one from before the link became a tree") {
        loose.destroy(all[2]);
        loose.pack();
        CHECK(load_from(saved(loose), tree).message() == "dropped: 1 link of Boss");
        CHECK(tree.count<Boss>() == 3);
        CHECK(broken_invariant(tree).empty());
    }

    SECTION("a link can become a plain component again") {
        const recs::io_result result = load_from(saved(loose), old);
        CHECK((result && result.message().empty()));
        CHECK(old.get<Owner>(all[4]).who == all[5]);
    }
}

TEST_CASE("the holders of a new link are in index order, wherever packing had put them") {
    recs::scene<packed_handles::Schema> old;
    handles all(5'000);
    old.create_many(all);
    for (std::size_t i = 1; i != all.size(); ++i) {
        old.set(all[i], packed_handles::Team{all[0]});
        if (i % 2 == 0) {
            old.set(all[i], packed_handles::Depth{});
        }
    }
    old.pack();

    recs::scene<chain::Schema> loaded;
    REQUIRE(load_from(saved(old), loaded));
    CHECK((holders<chain::Team>(loaded, all[0]) == handles(all.begin() + 1, all.end())));
}

TEST_CASE("a link takes its order from the saved component that gives it its values") {
    recs::scene<packed_handles::Schema> old;
    const recs::entity head = old.create();
    const recs::entity clerk = old.create();
    old.set(clerk, packed_handles::Boss{head});
    old.set(head, packed_handles::Owner{clerk});

    recs::scene<tree_links::Schema> loaded;
    const recs::io_result result = load_from(saved(old), loaded);
    CHECK(result.message() == "dropped: Team, Owner, Next, Depth");
    CHECK(holders<Boss>(loaded, head) == handles{clerk});
}

TEST_CASE("a link whose target is another field loads, and says what it lost") {
    recs::scene<packed_handles::Schema> old;
    old.create(packed_handles::Next{old.create()});

    recs::scene<chain::Schema> loaded;
    const recs::io_result result = load_from(saved(old), loaded);
    CHECK(result.message() == "dropped: Next.above, Boss, Owner, 1 link of Next");
    CHECK(loaded.size() == 2);
    CHECK(loaded.count<chain::Next>() == 0);
}

TEST_CASE_METHOD(Army, "an unsaved link decides the same commands after a restore") {
    using namespace army;
    const recs::entity alive = scene.create();
    const recs::entity dead = scene.create();
    scene.destroy(dead);
    const recs::entity queued = scene.defer().create(Local{1}, Caption{alive, std::make_unique<int>(12)});
    scene.defer().create(Local{2}, Caption{queued});
    scene.defer().create(Local{3}, Caption{dead});
    recs::snapshot<Schema> before;
    before.capture(scene);
    scene.flush();
    const std::uint64_t first_time = recs::checksum(scene);

    before.restore(scene);
    scene.flush();
    CHECK(scene.count<Local>() == 2);
    CHECK(recs::checksum(scene) == first_time);
    CHECK(scene.get<Caption>(holders<Caption>(scene, alive).at(0)).font == nullptr);
}
