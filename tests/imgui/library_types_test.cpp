#include "recs/imgui.h"
#include "screen.h"
#include "shop.recs.h"
#include "support/catch.h"

using namespace shop;

namespace {

struct Shopping {
    recs::scene<Schema> scene;
    recs::profiler<Schema> profiler;
    recs::entity e = scene.create();
    Screen screen{[this] {
        ImGui::SetNextWindowPos({0, 0});
        recs::draw_inspector(scene, profiler, {.selected = &e});
        ImGui::SetWindowSize("Inspector", {600, 700});
    }};

    void add(const std::string& component) {
        screen.click("Add");
        screen.click(component);
    }
};

}  // namespace

TEST_CASE_METHOD(Shopping,
                 "the inspector edits optionals, variants, tuples, times, codecs and private members") {
    add("shop::Till");
    const Till& till = scene.get<Till>(e);
    const int* const untouched = till.price.pennies.get();
    CHECK(screen.shows("luck: gives 48271 next"));
    screen.click("has value");
    CHECK(till.tip == 0);
    screen.click("0 Cash");
    screen.click("1 Card");
    screen.retype("52 digits", "1");
    CHECK(std::get<Card>(till.payment).digits == 1);
    screen.retype("74 0", "2");
    screen.retype("85 wait", "3");
    screen.retype("96 secret_", "4");
    CHECK((std::get<0>(till.receipt) == 2 && till.wait.count() == 3 && till.secret() == 4));
    CHECK(till.price.pennies.get() == untouched);
    screen.retype("63 price", "5");
    CHECK(*till.price.pennies == 5);
}

TEST_CASE_METHOD(Shopping, "the inspector edits containers and matrices, but no key") {
    add("shop::Shelf");
    const Shelf& shelf = scene.get<Shelf>(e);
    for (const char* folded : {"value [2]", "corner [2]", "lights [2]", "aisles [1]", "stock [1]"}) {
        screen.click(folded);
    }
    screen.retype("17 first", "1");
    screen.retype("28 second", "2");
    screen.retype("39 0", "3");
    screen.retype("2.25 1", "4");
    screen.retype("3.25 x", "5");
    CHECK((shelf.stock.at(17) == 2 && shelf.aisles.contains(39) && shelf.corner.y() == 4 &&
           shelf.turn[0].x == 5));
}

TEST_CASE_METHOD(Shopping, "the inspector adds and edits an enum, and adds what can only be moved") {
    add("shop::Key");
    add("shop::Door");
    screen.click("Shut");
    screen.click("Open");
    CHECK(scene.get<Door>(e) == Door::Open);
    CHECK(screen.shows("shop::Key value: not shown"));
}
