// What each parameter receives and what each return type does.
#include <array>
#include <vector>

#include "forms.recs.h"
#include "support/catch.h"

using namespace forms;

TEST_CASE("a system gets each match in rising order, with its index, rank, count and handle") {
    // Dense matches are walked by word and scattered ones through a cached list.
    const recs::index step = GENERATE(1U, 3U, 1'009U);
    recs::scene<Schema> scene;
    std::vector<recs::index> matches;
    for (recs::index i = capacity - 1 - 260 * step; i < capacity; i += step) {
        scene.set<Listed>(i);
        matches.push_back(i);
    }
    const auto check_tick = [&] {
        Record& record = scene.get<Record>() = {};
        scene.run();
        Record expected;
        for (recs::index rank = 0; rank < matches.size(); ++rank) {
            expected.listed.push_back({matches[rank], rank, static_cast<recs::index>(matches.size())});
            expected.handles.push_back(scene.entity_at(matches[rank]));
        }
        CHECK((record.listed == expected.listed));
        CHECK((record.handles == expected.handles));
    };
    check_tick();
    check_tick();

    // As many matches as before, but other ones.
    scene.set<Hidden>(matches.front());
    matches.front() = scene.create<Listed>().index();
    check_tick();
    scene.shrink_to_fit();
    check_tick();
    scene.init();
    matches.clear();
    check_tick();
}

TEST_CASE("a returned reference updates, gives or takes a component") {
    recs::scene<Schema> scene;
    scene.set<Doubled, Value>(0);
    scene.set<Doubled>(1);
    scene.set<Given, Value>(2);
    scene.set<Given>(capacity - 1);
    scene.set<Taken>(4);
    scene.run();
    CHECK(scene.get<Value>(0).number == 2);
    CHECK_FALSE(scene.has<Value>(1));
    CHECK(scene.get<Value>(2).number == 1);
    CHECK(scene.has<Value>(capacity - 1));
    CHECK(scene.get<Value>(capacity - 1).number == 11);
    CHECK(scene.entity_at(4) == recs::null);
    CHECK(scene.get<Record>().values_seen_once == std::vector<recs::index>{3});
}

TEST_CASE("a returned pointer sets or resets, with the cascades") {
    recs::scene<Schema> scene;
    // One full word and a partial one, with each choice on each earlier state.
    for (recs::index i = 0; i < 70; ++i) {
        scene.set<Chosen>(i, {i % 2 == 0});
        if (i % 3 != 0) {
            i % 3 == 1 ? scene.set<Mood::Calm>(i) : scene.set<Mood::Angry>(i);
        }
    }
    scene.run();
    for (recs::index i = 0; i < 70; ++i) {
        CAPTURE(i);
        const bool kept = i % 2 == 0;
        CHECK(scene.has<Mood::Angry>(i) == kept);
        CHECK(scene.has<Mood::Calm>(i) == (!kept && i % 3 == 1));
        CHECK(scene.has<Mood>(i) == (kept || i % 3 != 0));
    }
}

TEST_CASE("returning false ends the pass for this tick only") {
    recs::scene<Schema> scene;
    scene.set<Searched, Value>(std::array{3U, 4U, 5U, 100U, 265'000U});
    scene.get<Value>(4).number = 0;
    scene.run();
    scene.get<Value>(4).number = 1;
    scene.run();
    CHECK(scene.get<Record>().searched == std::vector<recs::index>{3, 4, 3, 4, 5, 100, 265'000});
}

TEST_CASE("a view reaches other entities, and is no filter") {
    recs::scene<Schema> scene;
    const recs::entity dead = scene.create<Mood>();
    scene.destroy(dead);
    const recs::entity open = scene.create<Mood>();
    const recs::entity hidden = scene.create<Mood, Hidden>();
    for (const recs::entity e : {open, open, hidden, dead, recs::null}) {
        scene.create(Target{e});
    }
    scene.run();
    CHECK(scene.get<Mood>(open).strength == 3);
    CHECK(scene.get<Mood>(hidden).strength == 5);
}

TEST_CASE("a system that only rejects visits every such index below the capacity") {
    recs::scene<meadow::Schema> scene;
    scene.set<meadow::Grass>(7, {1});
    scene.run();
    scene.run();
    CHECK(scene.count<meadow::Grass>() == 4'099);
    CHECK(scene.size() == 4'099);
    CHECK(scene.get<meadow::Grass>(7).seed == 1);
    CHECK(scene.get<meadow::Grass>(4'098).seed == 4'098);
    CHECK(scene.create() == recs::null);
}
