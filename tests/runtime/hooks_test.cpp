// What a hook sees of its entity, and when its commands are applied.
#include <array>
#include <sstream>
#include <string>
#include <utility>

#include "dominoes.recs.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "runtime/check_failure.h"
#include "support/catch.h"

namespace whole {
namespace {

struct logged_scene {
    std::string text;
    recs::scene<Schema> scene;

    logged_scene() { scene.get<Log>().text = &text; }
    std::string take() { return std::exchange(text, {}); }
};

}  // namespace

TEST_CASE_METHOD(logged_scene, "the hooks of a create run once the entity is whole") {
    SECTION("with values") {
        scene.create(Place{}, Body::Round{}, Name{});
    }
    SECTION("in a batch") {
        std::array<recs::entity, 1> made;
        scene.create_many<Place, Body::Round, Name>(made);
    }
    SECTION("as a command") {
        scene.defer().create<Place, Body::Round, Name>();
        scene.flush();
    }
    SECTION("with repeats") {
        scene.create(Place{5}, Body::Round{}, Body{}, Place{}, Name{});
    }
    CHECK(take() == "+place0 +body +round ");
}

TEST_CASE_METHOD(logged_scene, "a sibling that a create displaces fires no hook") {
    const recs::entity e = scene.create(Body::Round{}, Place{3}, Name{}, Body::Square{});
    CHECK(take() == "+body +place3 ");
    CHECK((scene.has<Body::Square>(e) && !scene.has<Body::Round>(e)));
}

TEST_CASE_METHOD(logged_scene, "the hooks of an entity's end run while it is whole") {
    const std::array both{scene.create<Place, Body::Round, Name>(), [&] {
                              scene.set<Place, Body::Round, Name>(199);
                              return scene.entity_at(199);
                          }()};
    take();
    SECTION("destroy") {
        scene.destroy(both[0]);
        scene.destroy(both[1]);
    }
    SECTION("a batch") {
        scene.destroy(both);
    }
    SECTION("commands") {
        scene.defer().destroy(both[0]);
        scene.defer().destroy(both[1]);
        scene.flush();
    }
    SECTION("init") {
        scene.init();
    }
    SECTION("the destructor") {
        scene = {};
    }
    CHECK(take() == "-round -body -place -round -body -place ");
    CHECK(scene.size() == 0);
}

TEST_CASE_METHOD(logged_scene, "after a hook throws, none runs twice or without its partner") {
    SECTION("in create") {
        scene.get<Log>().throws_at = "+body";
        CHECK_THROWS_WITH((scene.create<Name, Body::Round, Place>()), "+body");
        scene.init();
        CHECK(take() == "+body -body? ");
    }
    SECTION("in destroy") {
        const recs::entity e = scene.create<Name, Body::Round, Place>();
        take();
        scene.get<Log>().throws_at = "-body";
        CHECK_THROWS_WITH(scene.destroy(e), "-body");
        CHECK(scene.has<Name>(e));
        scene.get<Log>().throws_at.clear();
        CHECK(scene.destroy(e));
        CHECK(take() == "-round -body -body -place ");
    }
}

}  // namespace whole

namespace dominoes {

TEST_CASE("a hook's commands wait for the next point where any are applied") {
    recs::scene<Schema> scene;
    scene.create(Domino{3});
    CHECK(scene.count<Domino>() == 1);
    SECTION("flush") {
        scene.flush();
    }
    SECTION("end_tick") {
        scene.end_tick();
    }
    SECTION("the start of a run") {
        scene.run(Phase::Look, Phase::Look);
        CHECK(scene.get<Seen>().dominoes == 4);
    }
    CHECK(scene.count<Domino>() == 4);
}

TEST_CASE("a hook's commands are applied in the pass that is under way") {
    recs::scene<Schema> scene;
    SECTION("of deferred commands") {
        scene.defer().create(Domino{2});
        scene.flush();
        CHECK(scene.count<Domino>() == 3);
    }
    SECTION("at the end of a group") {
        scene.create<Finger>();
        scene.run();
        CHECK(scene.get<Seen>().dominoes == 3);
    }
    SECTION("after the transients") {
        const recs::entity e = scene.create<Fuse>();
        scene.run();
        CHECK(scene.has<Ash>(e));
    }
}

TEST_CASE("what hooks queue while a failed tick resets its transients is kept") {
    recs::scene<Schema> scene;
    const recs::entity e = scene.create<Fuse>();
    scene.defer().set<Ash>(scene.capacity());
    CHECK_THAT(check_failure([&] { scene.run(); }), ContainsSubstring("past the capacity"));
    scene.flush();
    CHECK(scene.has<Ash>(e));
}

TEST_CASE("hooks may feed each other for 1,024 rounds and no more") {
    recs::scene<Schema> scene;
    scene.create(Domino{1024});
    CHECK(check_failure([&] { scene.flush(); }).empty());
    CHECK(scene.count<Domino>() == 1025);

    scene.init();
    scene.create(Domino{1025});
    CHECK_THAT(check_failure([&] { scene.flush(); }), ContainsSubstring("for more than 1024 rounds"));
    scene.run();
    CHECK(scene.count<Domino>() == 1025);
}

TEST_CASE("a hook's commands are state like any others") {
    recs::scene<Schema> scene;
    scene.create(Domino{1});
    recs::snapshot<Schema> queued;
    queued.capture(scene);
    std::stringstream file;
    CHECK(recs::save(scene, file).message().find("queued commands") != std::string::npos);

    REQUIRE(recs::load(scene, file));
    scene.flush();
    CHECK(scene.count<Domino>() == 1);

    queued.restore(scene);
    scene.flush();
    CHECK(scene.count<Domino>() == 2);

    queued.restore(scene);
    scene.init();
    scene.flush();
    CHECK(scene.size() == 0);
}

}  // namespace dominoes
