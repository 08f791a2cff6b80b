#include "large.recs.h"
#include "recs/imgui.h"
#include "screen.h"
#include "support/catch.h"

TEST_CASE("a large component is added and shown without a copy on the stack") {
    recs::scene<large::Schema> scene;
    recs::entity selected = scene.create();
    Screen screen{[&] { recs::draw_inspector(scene, {.selected = &selected}); }};
    screen.click("Add");
    screen.click("large::Field");
    CHECK(scene.has<large::Field>(selected));
    CHECK(screen.shows("furrows [200]"));
}
