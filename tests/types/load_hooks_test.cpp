#include "load_hooks.recs.h"
#include "recs/snapshot.h"
#include "state/save_bytes.h"
#include "support/catch.h"

using namespace choir;

TEST_CASE(
    "on_load hooks run after a load, the one without a component first, and their commands are applied") {
    recs::scene<Schema> scene;
    scene.create(Singer{1});
    const recs::entity second = scene.create(Singer{2});
    const std::string bytes = saved(scene);

    recs::scene<Schema> loaded;
    REQUIRE_FALSE(load_from(bytes.substr(0, 30), loaded));
    CHECK(loaded.get<Hall>().log.empty());
    REQUIRE(load_from(bytes, loaded));
    CHECK(loaded.get<Hall>().log == "open for 2: 12");
    CHECK(*loaded.get<Voice>(second).pitch == 2);
    CHECK(loaded.count<Heard>() == 2);
}

TEST_CASE("on_load hooks run after a restore, and leave the snapshot's own commands waiting") {
    recs::scene<Schema> scene;
    const recs::entity singer = scene.create(Singer{3});
    scene.flush();
    const recs::entity silent = scene.create();
    scene.set<Voice>(silent);  // Its hook queues Heard.
    scene.defer().destroy(singer);
    recs::snapshot<Schema> before;
    before.capture(scene);
    scene.flush();

    before.restore(scene);
    CHECK(scene.get<Hall>().log == "open for 1: 3");
    CHECK(*scene.get<Voice>(singer).pitch == 3);
    CHECK_FALSE(scene.has<Heard>(silent));
    scene.flush();
    CHECK(scene.has<Heard>(silent));
    CHECK_FALSE(scene.alive(singer));
}
