// A fresh component has no value while it is absent.
#include <array>

#include "heirs.recs.h"
#include "support/catch.h"

namespace forgetful {
namespace {

// An entity that has held 30 points in each component, and now holds none.
struct veteran {
    recs::scene<Schema> scene;
    recs::entity e = scene.create(Health{30}, Score{30}, Mood{30}, Mood::Calm{30}, Watched{30});

    veteran() { scene.reset<Health, Score, Mood, Watched>(e); }
};

}  // namespace

TEST_CASE_METHOD(veteran, "a fresh component that turns present without a value is C{}") {
    SECTION("by handle") {
        scene.set<Health, Score, Mood::Calm, Watched>(e);
    }
    SECTION("by index") {
        scene.set<Health, Score, Mood::Calm, Watched>(e.index());
    }
    SECTION("in a batch") {
        scene.set<Health, Score, Mood::Calm, Watched>(std::array{e});
    }
    SECTION("by commands") {
        scene.defer().set<Health>(e);
        scene.defer().set<Score>(e);
        scene.defer().set<Mood::Calm>(e);
        scene.defer().set<Watched>(e);
        scene.flush();
    }
    SECTION("after a write to the absent one") {
        scene.get<Health>(e).points = 5;
        scene.get<Mood>(e.index()).points = 5;
        scene.set<Health, Score, Mood::Calm, Watched>(e);
    }
    CHECK(scene.try_get<Health>(e)->points == 100);
    CHECK(scene.try_get<Mood>(e)->points == 100);
    CHECK(scene.try_get<Mood::Calm>(e)->points == 100);
    CHECK(scene.get<Backstage>().seen == 100);
    CHECK(scene.try_get<Score>(e)->points == 30);
}

TEST_CASE_METHOD(veteran, "an absent fresh component reads as C{}") {
    CHECK(scene.get<Health>(e).points == 100);
    CHECK(scene.get<Mood>(e.index()).points == 100);
    CHECK(scene.get<Score>(e).points == 30);
}

TEST_CASE_METHOD(veteran, "a fresh component keeps a value that it is given, and one that it holds") {
    scene.set<Mood::Calm>(e, {7});
    CHECK(scene.get<Mood>(e).points == 100);
    scene.set<Health>(e, {8});
    scene.get<Mood>(e).points = 9;
    scene.set<Health, Mood::Calm, Mood>(e);
    scene.defer().set<Health>(e);
    scene.flush();
    CHECK(std::array{scene.get<Mood::Calm>(e).points, scene.get<Health>(e).points,
                     scene.get<Mood>(e).points} == std::array{7, 8, 9});
}

TEST_CASE_METHOD(veteran, "a system's fresh output is C{} for an entity that lacks it") {
    scene.set<Healing, Calming, Watching>(e);
    for (const int expected : {101, 102}) {
        scene.run();
        CHECK(scene.get<Health>(e).points == expected);
        CHECK(scene.get<Mood::Calm>(e).points == expected);
        CHECK(scene.get<Watched>(e).points == expected);
        CHECK(scene.get<Mood>(e).points == 100);
    }
}

TEST_CASE("create gives a fresh ancestor C{}, unless it is listed") {
    recs::scene<Schema> scene;
    scene.destroy(scene.create(Mood::Calm{1}, Mood{30}));
    const recs::entity listed = scene.create(Mood::Calm{1}, Mood{31});
    CHECK(scene.get<Mood>(listed).points == 31);
    scene.destroy(listed);
    CHECK(scene.get<Mood>(scene.create(Mood::Calm{1})).points == 100);
}

TEST_CASE_METHOD(veteran, "a hook that reads an absent fresh component does not spoil the value on its way") {
    scene.get<Backstage>() = {&scene,
                              [](recs::scene<Schema>& same, recs::entity self) {
                                  same.get<Backstage>().seen = -same.get<Watched::Closely>(self).points;
                              },
                              0};
    scene.set<Watched::Closely>(e, {7});
    CHECK(scene.get<Backstage>().seen == -100);
    CHECK(scene.get<Watched::Closely>(e).points == 7);
}

}  // namespace forgetful
