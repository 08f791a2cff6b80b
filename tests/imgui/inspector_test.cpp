#include "recs/imgui.h"

#include <numeric>

#include "farm.recs.h"
#include "screen.h"
#include "support/catch.h"

using namespace farm;

namespace {

constexpr float window_width = 600;

struct Inspected {
    recs::scene<Schema> scene;
    recs::profiler<Schema> profiler;
    recs::entity cow = scene.create<Cow>();
    recs::entity hen = scene.create<Hen>();
    recs::entity selected = cow;
    bool open = true;
    Screen screen{[this] {
        ImGui::SetNextWindowPos({0, 0});
        recs::draw_inspector(scene, profiler, {.open = &open, .selected = &selected});
        ImGui::SetWindowSize("Inspector", {window_width, 700});
    }};
};

std::string label_of(recs::entity e) {
    return std::string{"#"}.append(std::to_string(e.index()));
}

}  // namespace

TEST_CASE_METHOD(Inspected, "the inspector shows the components of the selected entity") {
    CHECK(screen.shows("all entities (2)"));
    CHECK(screen.shows("farm::Cow at 1.5 x 2.5 y 7 age Calm mood milked 9 spots null calf"));
    CHECK_FALSE(screen.shows("eggs"));
    screen.click(label_of(hen));
    CHECK(selected == hen);
    CHECK(screen.shows("farm::Hen 33 eggs"));
    screen.click("Sweeps");
    selected = cow;
    screen.settle();
    CHECK(screen.shows("7 age"));
    open = false;
    screen.settle();
    CHECK_FALSE(screen.shows("Entities"));
}

TEST_CASE_METHOD(Inspected, "each kind of field can be edited") {
    const Cow& edited = scene.get<Cow>(cow);
    screen.retype("2.5 y", "-0.00125");
    CHECK(edited.at.y == -0.00125F);
    CHECK(edited.at.x == 1.5F);
    screen.drag("1.5 x", -200);
    CHECK(edited.at.x == Approx(-1.5).margin(0.2));
    screen.retype("7 age", "999");
    CHECK(edited.age == 255);
    screen.retype("9 spots", "12");
    CHECK(edited.spots == 12U);
    screen.click("milked");
    CHECK(edited.milked);
    screen.click("Calm");
    screen.click("Cross");
    CHECK(edited.mood == Mood::Cross);
}

TEST_CASE_METHOD(Inspected, "a handle in a field leads to its entity") {
    scene.get<Cow>(cow).calf = hen;
    screen.settle();
    screen.click(label_of(hen) + " calf");
    CHECK(selected == hen);
    scene.destroy(hen);
    screen.settle();
    CHECK(screen.shows(label_of(hen) + " is gone"));
}

TEST_CASE_METHOD(Inspected, "entities and components can be added and removed") {
    screen.click("Add");
    screen.click("farm::Asleep");
    CHECK(scene.has<Asleep>(cow));
    screen.click_beside("farm::Cow", window_width - 18);
    CHECK_FALSE(scene.has<Cow>(cow));
    screen.click("Destroy");
    CHECK_FALSE(scene.alive(cow));
    screen.click("Create");
    CHECK(scene.alive(selected));
    CHECK(scene.size() == 2);
}

TEST_CASE_METHOD(Inspected, "a long list scrolls and can be filtered") {
    for (recs::index i = 51'000; i < 56'000; ++i) {
        scene.set<Asleep>(i);
    }
    screen.settle();
    CHECK_FALSE(screen.shows("#55999"));
    screen.scroll("#51005", 10'000);
    CHECK(screen.shows("#55998 #55999"));
    screen.click("all entities (5002)");
    screen.click("farm::Hen (1)");
    CHECK_FALSE(screen.shows("#55999"));
    screen.click(label_of(hen));
    CHECK(selected == hen);
}

TEST_CASE_METHOD(Inspected, "resources can be edited") {
    Barn& barn = scene.get<Barn>();
    barn.bales.resize(250);
    std::iota(barn.bales.begin(), barn.bales.end(), 5000);
    barn.doors = {false};
    screen.click("Resources");
    CHECK(screen.shows("ledger [0]"));

    screen.retype("Ann", "Annabel of the far meadows");
    CHECK(barn.owner == "Annabel of the far meadows");
    screen.click("doors [1]");
    screen.click("0 ledger");
    CHECK(barn.doors[0]);
    screen.click("bales [250]");
    screen.click("200 to 249");
    screen.retype("5203", "-4");
    CHECK(barn.bales[203] == -4);
}

TEST_CASE_METHOD(Inspected, "each sweep is listed with its time") {
    for (int i = 0; i < 776; ++i) {
        scene.create<Hen>();
    }
    profiler.run(scene);
    screen.click("Sweeps");
    char row[100];
    const double microseconds = static_cast<double>(profiler.sweeps()[0].nanoseconds) / 1000;
    std::snprintf(row, sizeof row, "farm::lay %.1f %.1f 777", microseconds, microseconds);
    CHECK(screen.shows(row));
    screen.click("Measure afresh");
    CHECK(profiler.sweeps()[0].runs == 0);
}

TEST_CASE("the scene alone is enough, and the selection is remembered") {
    recs::scene<Schema> scene;
    scene.destroy(scene.create<Hen>());
    const recs::entity hen = scene.create<Hen>();
    Screen screen{[&] { recs::draw_inspector(scene); }};
    CHECK(screen.shows("Select an entity"));
    screen.click(label_of(hen));
    CHECK(screen.shows("33 eggs"));
    screen.click("Sweeps");
    CHECK(screen.shows("recs::profiler"));
}

TEST_CASE("a schema with nothing in it can be inspected") {
    recs::scene<wasteland::Schema> scene;
    Screen screen{[&] { recs::draw_inspector(scene); }};
    screen.click("Create");
    CHECK(screen.shows("Entity #0"));
}

TEST_CASE_METHOD(Inspected, "the inspector shows the latest events, newest first, until they expire") {
    screen.click("Events");
    CHECK(screen.shows("farm::Moo none lately"));
    scene.send(hen, Moo{41});
    scene.run();
    scene.send(Moo{42});
    scene.run();
    screen.settle();
    CHECK(screen.shows("null target age 1 42 loudness " + label_of(hen) + " target age 2 41 loudness"));
    scene.run();
    scene.send(hen, Moo{43});
    scene.run();
    screen.settle();
    CHECK_FALSE(screen.shows("41 loudness"));
    screen.click(label_of(hen));
    CHECK(selected == hen);
}

TEST_CASE_METHOD(Inspected, "the inspector shows a tree link as a tree") {
    const recs::entity chick = scene.create(Hen{77}, Follows{hen});
    scene.set(hen, Follows{cow});
    screen.click("farm::Follows");
    CHECK(screen.shows(label_of(cow)));
    CHECK_FALSE(screen.shows(label_of(hen)));

    constexpr float arrow_of_root = 14;
    screen.click_beside(label_of(cow), arrow_of_root);
    CHECK(screen.shows(label_of(cow) + label_of(hen)));
    CHECK_FALSE(screen.shows(label_of(chick)));
    screen.click_beside(label_of(hen), arrow_of_root + ImGui::GetFontSize());
    screen.click(label_of(chick));
    CHECK(selected == chick);
    CHECK(screen.shows(label_of(cow) + label_of(hen) + label_of(chick)));
    CHECK(screen.shows("77 eggs"));

    screen.retype("41", "52");
    CHECK(scene.get<Follows>(chick).gap == 52);
    CHECK(*scene.linked<Follows>(hen).begin() == chick);
}
