// When commands are applied and hooks run.
#include <string>
#include <utility>
#include <vector>

#include "events.recs.h"
#include "runtime/check_failure.h"
#include "support/catch.h"

namespace orders {

TEST_CASE("commands are applied at the end of the group, by system, then index, then call") {
    recs::scene<Schema> scene;
    scene.set<Writer>(66);
    scene.set<Writer>(3);
    scene.run();
    CHECK(scene.get<Seen>().notes == std::vector{103, 7, 166, 7, 203, 266});
    CHECK(scene.get<Seen>().in_early == 0);
    CHECK(scene.get<Seen>().in_middle == 6);
}

TEST_CASE("the last group's commands wait for end_tick, and so outlive the transients") {
    recs::scene<Schema> scene;
    const recs::entity e = scene.create<Latecomer>();
    scene.run(Phase::Early, Phase::Late);
    CHECK_FALSE(scene.has<Flash>(e));
    scene.end_tick();
    CHECK(scene.has<Flash>(e));
    scene.reset<Latecomer>(e);
    scene.run();
    CHECK_FALSE(scene.has<Flash>(e));
}

TEST_CASE("a run that includes the last group first applies what that group left queued") {
    recs::scene<Schema> scene;
    const recs::entity e = scene.create<Latecomer>();
    scene.run(Phase::Late, Phase::Late);
    scene.run(Phase::Early, Phase::Middle);
    scene.run(Phase::Late, Phase::Early);
    CHECK_FALSE(scene.has<Flash>(e));
    SECTION("alone") {
        scene.run(Phase::Late, Phase::Late);
        CHECK(scene.has<Flash>(e));
    }
    SECTION("before what was deferred since") {
        scene.reset<Latecomer>(e);
        scene.defer().reset<Flash>(e);
        scene.run(Phase::Early, Phase::Late);
        CHECK_FALSE(scene.has<Flash>(e));
        scene.end_tick();
        CHECK_FALSE(scene.has<Flash>(e));
    }
}

TEST_CASE("flush keeps the commands after one that throws") {
    recs::scene<Schema> scene;
    scene.defer().create(Note{1});
    scene.defer().set<Note>(67);
    scene.defer().create(Note{2});
    CHECK_THAT(check_failure([&] { scene.flush(); }), ContainsSubstring("past the capacity"));
    CHECK(scene.get<Seen>().notes == std::vector{1});
    scene.flush();
    CHECK(scene.get<Seen>().notes == std::vector{1, 2});
}

TEST_CASE("a command for a dead entity does not reach the heir of its slot") {
    recs::scene<Schema> scene;
    const recs::entity victim = scene.create<Note>();
    scene.create(Killer{victim});
    scene.run();
    CHECK_FALSE(scene.alive(victim));
    CHECK(scene.has<Note>(victim.index()));
    CHECK(scene.get<Note>(victim.index()).text == 1);
    CHECK(scene.count<Killer>() == 0);
}

TEST_CASE("a queued create that finds the scene full is counted") {
    recs::scene<Schema> scene;
    for (recs::index i = 0; i < 65; ++i) {
        scene.set<Writer>(i);
    }
    scene.run();
    CHECK(scene.get<Seen>().notes == std::vector{100, 7});
    CHECK(scene.dropped_creates() == 65 * 3 - 2);
}

TEST_CASE("deferred commands wait for flush, or for the start of a run") {
    recs::scene<Schema> scene;
    const recs::entity e = scene.create();
    scene.defer().set<Note>(e, {4});
    scene.defer().set<Flash>(e);
    CHECK_FALSE(scene.has<Note>(e));
    scene.flush();
    CHECK((scene.get<Note>(e).text == 4 && scene.has<Flash>(e)));
    scene.defer().create(Note{5}, Flash{});
    scene.run();
    CHECK(scene.get<Seen>().in_early == 2);
    CHECK(scene.count<Flash>() == 0);
    scene.defer().destroy(e);
    scene.run(Phase::Middle, Phase::Middle);
    CHECK(scene.get<Seen>().in_middle == 1);
}

}  // namespace orders

namespace watched {
namespace {

struct logged_scene {
    std::string text;
    recs::scene<Schema> scene;

    logged_scene() { scene.get<Log>().text = &text; }
    std::string take() { return std::exchange(text, {}); }
};

}  // namespace

TEST_CASE_METHOD(logged_scene, "hooks run once for each real change, parents set first and reset last") {
    scene.set<Door>(5, {3});
    scene.set<Door>(5, {4});
    scene.reset<Door::Open>(5);
    CHECK(take() == "+door5:3 ");
    scene.reset<Door>(5);
    scene.set<Door::Open::Wide>(5);
    CHECK(take() == "-door +door5:4 +open +wide ");
    scene.set<Door::Shut>(5);
    scene.set<Door::Open>(5);
    CHECK(take() == "-wide -open +open ");
    scene.create(Door::Open{}, Door{9});
    CHECK_THAT(take(), ContainsSubstring(":9 +open "));
}

TEST_CASE_METHOD(logged_scene, "on_reset runs by every route") {
    const recs::entity e = scene.create<Door::Open::Wide>();
    take();
    SECTION("destroy") {
        scene.destroy(e);
    }
    SECTION("reset_all") {
        scene.reset_all<Door>();
    }
    SECTION("init") {
        scene.init();
    }
    SECTION("a command") {
        scene.defer().reset<Door>(e);
        scene.flush();
    }
    SECTION("assignment") {
        scene = {};
    }
    SECTION("the destructor") {
        const recs::scene<Schema> last_owner{std::move(scene)};
        CHECK(text.empty());
    }
    CHECK(take() == "-wide -open -door ");
}

TEST_CASE_METHOD(logged_scene, "a system's cascade and the transients fire hooks") {
    scene.create<Door::Open::Wide, Draught, Knock>();
    scene.set<Draught>(66);
    take();
    scene.run();
    CHECK(take() == "-wide -open +door66:1 -knock ");
    scene.run();
    CHECK(take().empty());
}

TEST_CASE_METHOD(logged_scene, "a hook cannot change presence") {
    const auto inside = [&](void (*meddle)(recs::scene<Schema>&)) {
        scene.get<Backstage>() = {&scene, meddle};
        return check_failure([&] { scene.create<Trap>(); });
    };
    CHECK(inside([](recs::scene<Schema>& same) { same.set<Draught>(0); }) ==
          "recs: set(): called inside a hook, which cannot change presence");
    CHECK_THAT(inside([](recs::scene<Schema>& same) { same.create(); }), ContainsSubstring("create()"));
    CHECK(inside([](recs::scene<Schema>& same) { same.init(); }) == "recs: init(): called inside a hook");
    CHECK(inside([](recs::scene<Schema>& same) { same.defer().create<Knock>(); }).empty());
    scene.flush();
    CHECK(scene.count<Knock>() == 1);
}

TEST_CASE_METHOD(logged_scene, "init also drops what its own hooks defer") {
    scene.get<Backstage>() = {&scene, [](recs::scene<Schema>& same) { same.defer().create<Draught>(); }};
    scene.create<Purse>();
    scene.init();
    scene.flush();
    CHECK(scene.size() == 0);
}

}  // namespace watched
