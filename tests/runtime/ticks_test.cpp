// Groups, partial ticks, exceptions, and systems that reach the scene through a pointer.
#include <array>
#include <string>
#include <vector>

#include "forms.recs.h"
#include "runtime/check_failure.h"
#include "support/catch.h"

using namespace phases;

const Crowned& phases::act(Crowned& crowned, const Actor&, recs::index i, Script& script) {
    script.acted.push_back(i);
    if (script.act != nullptr) {
        script.act(*script.scene, i);
    }
    return crowned;
}

namespace {

using scene_type = recs::scene<Schema>;
using indices = std::vector<recs::index>;

std::string diary_of(const scene_type& scene) {
    return {scene.get<Diary>().letters.begin(), scene.get<Diary>().letters.end()};
}

indices run_with(scene_type& scene, void (*act)(scene_type&, recs::index)) {
    scene.get<Script>() = {&scene, act, {}};
    scene.run();
    return scene.get<Script>().acted;
}

}  // namespace

TEST_CASE("groups run by value, and a partial tick leaves the transients to end_tick") {
    scene_type scene;
    scene.run();
    CHECK(diary_of(scene) == "pmcd");
    scene.set<Spark>(0);
    scene.run(Phase::Input, Phase::Simulate);
    scene.run(Phase::Simulate, Phase::Simulate);
    scene.run(Phase::Draw, Phase::Draw);
    CHECK(scene.has<Spark>(0));
    scene.end_tick();
    CHECK_FALSE(scene.has<Spark>(0));
    CHECK(diary_of(scene) == "pmcdpmcmcd");
}

TEST_CASE("an exception ends the tick, drops its commands and resets the transients") {
    const recs::index broken = GENERATE(0U, 40U, 70U);
    scene_type scene;
    for (recs::index i = 0; i < 100; ++i) {
        scene.set<Brittle>(i, {i == broken});
    }
    scene.set<Spark>(150);
    CHECK_THROWS_AS(scene.run(), int);
    CHECK(diary_of(scene) == "pm");
    CHECK(scene.count<Tested>() == broken);
    CHECK(scene.count<Spark>() == 0);

    scene.get<Brittle>(broken).breaks = false;
    scene.run();
    CHECK(scene.count<Tested>() == 100);
    CHECK(scene.count<Actor>() == 100);
}

TEST_CASE("with a scene pointer, a system visits what matched at the start and still does") {
    scene_type scene;
    scene.set<Actor>(indices{1, 2, 3, 4, 100, 200});
    const indices acted = run_with(scene, [](scene_type& same, recs::index i) {
        if (i == 1) {
            same.reset<Actor>(indices{2, 3, 100});
            same.set<Actor>(indices{0, 3, 5, 150});
            same.destroy(same.entity_at(4));
            same.set<Actor>(4);
        }
    });
    CHECK(acted == indices{1, 3, 200});
    CHECK(scene.count<Crowned>() == 3);
    CHECK(run_with(scene, nullptr) == indices{0, 1, 3, 4, 5, 150, 200});
}

TEST_CASE("a system that destroys its own entity does not bring it back by its result") {
    scene_type scene;
    scene.create<Actor>();
    scene.set<Actor>(100);
    run_with(scene, [](scene_type& same, recs::index i) { same.destroy(same.entity_at(i)); });
    CHECK(scene.size() == 0);
}

TEST_CASE("calls on the whole scene are refused inside a tick") {
    scene_type scene;
    scene.set<Actor>(0);
    const auto inside = [&](void (*act)(scene_type&, recs::index)) {
        return check_failure([&] { run_with(scene, act); });
    };
    CHECK(inside([](scene_type& same, recs::index) { same.run(); }) == "recs: run(): called inside a tick");
    CHECK(inside([](scene_type& same, recs::index) { same.init(); }) == "recs: init(): called inside a tick");
    CHECK(inside([](scene_type& same, recs::index) { same.flush(); }) ==
          "recs: flush(): called inside a tick");
    CHECK(inside([](scene_type& same, recs::index) { same.end_tick(); }) ==
          "recs: end_tick(): called inside a tick");
    CHECK(inside([](scene_type& same, recs::index) { same.shrink_to_fit(); }) ==
          "recs: shrink_to_fit(): called inside a tick");
    CHECK(inside(nullptr).empty());
}
