// A generated header in format 2 and a save in format 2, as they were first written, against today's runtime.
#include <string>

#include "format2.recs.h"
#include "recs/save_file.h"
#include "recs/snapshot.h"
#include "support/catch.h"

namespace format2 {
namespace {

using scene = recs::scene<Schema>;

// It stops with an event and a change that no system has seen yet.
void play_opening(scene& world) {
    const recs::entity king = world.create(Name{"king"}, Health{}, Armour{}, Place{100});
    const recs::entity horse = world.create(Place{10}, Parent{king});
    world.create(Place{1}, Parent{horse});
    const recs::entity page = world.create(Name{"page"}, Health{}, Follows{king, 1});
    world.create(Team::Blue, Archer{king, {}}, Follows{king, 2},
                 Bag{{{"left", {1, 2}}}, Secret{7}, std::chrono::milliseconds{5}, {"march"}, {42}});
    world.run();
    world.destroy(page);
    world.reset<Armour>(king);
    world.pack();
}

void check_ending(scene& world) {
    world.run();
    const auto [archer, bow, follows, bag] = *world.view<const Archer, const Follows, const Bag>().begin();
    const recs::entity king = follows.leader;
    CHECK(world.get<Name>(king) == "king");
    CHECK(world.get<Health>(king).points == 5);
    CHECK(world.get<Place>(king).below == 2);
    CHECK(world.get<Place>(*world.linked<Parent>(king).begin()).world == 110);
    CHECK((world.has<Arrow>(bow.last_arrow) && world.count<Arrow>() == 1 && world.has<Shadow>(king)));
    CHECK(bag.pockets.at("left") == std::vector{1, 2});
    CHECK(std::get<Secret>(*bag.prize).code() == 7);
    CHECK((bag.age.count() == 5 && bag.tune.title == std::string{"march"} && bag.bits.whole == 42));

    const Log& log = world.get<Log>();
    CHECK((log.added == 2 && log.changed == 3 && log.removed == 1 && log.followers == 1));
    CHECK(log.heard == "page");
    CHECK(world.get<Totals>().health == 8 + 10 + 5);

    world.get<Host>().is_paused = true;
    world.run();
    CHECK(world.get<Health>(king).points == 5);
    world.destroy(king);
    CHECK((world.count<Place>() == 0 && !world.has<Follows>(archer)));
}

}  // namespace

TEST_CASE("a header in format 2 ticks, rolls back and spawns") {
    scene world;
    play_opening(world);
    recs::snapshot<Schema> opening;
    opening.capture(world);
    check_ending(world);

    opening.restore(world);
    const auto [arrow] = *world.view<recs::with<Arrow>>().begin();
    world.get<Host>().is_paused = false;
    REQUIRE(world.get<Host>().arrow.capture(world, arrow));
    check_ending(world);
}

TEST_CASE("a save in format 2 loads whole, with its checksum") {
    scene played;
    play_opening(played);
    scene loaded;
    const recs::io_result result = recs::load_file(loaded, RECS_SOURCE_DIR "/tests/formats/format2.save");
    REQUIRE(result);
    CHECK(result.dropped().empty());
    CHECK(loaded.get<Host>().loads == 1);
    CHECK(recs::checksum(loaded) == recs::checksum(played));
    CHECK(recs::checksum(loaded) == 0xE6F39D1EDF5F3F43U);
    check_ending(loaded);
}

}  // namespace format2
