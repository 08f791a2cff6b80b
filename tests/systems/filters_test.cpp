#include <ranges>
#include <vector>

#include "support/catch.h"
#include "systems.recs.h"

namespace filters {

using scene_type = recs::scene<Schema>;

TEST_CASE("an optional parameter is null exactly where the entity lacks it") {
    scene_type scene;
    // Words in which all, none and some have each, and one with holes.
    const auto has = [](recs::index i, recs::index salt) {
        return (i / 64 / salt % 3 == 2 ? i : i / 64 / salt) % 3 == 0;
    };
    constexpr recs::index slots = 64 * 27 + 40;
    for (recs::index i = 0; i < slots; ++i) {
        scene.set<Speed>(i);
        has(i, 1) ? scene.set(i, Boost{2}) : void();
        has(i, 3) ? scene.set(i, Drag{3}) : void();
        has(i, 9) ? scene.set<Fuel>(i) : void();
    }
    scene.set<Frozen>(0);
    scene.run<drive>();
    CHECK(scene.get<Speed>(0).value == 0);
    for (recs::index i = 1; i < slots; ++i) {
        REQUIRE(scene.get<Speed>(i).value == (has(i, 1) ? 200 : 0) - (has(i, 3) ? 3 : 0));
        REQUIRE(scene.has<Fuel>(i) == has(i, 9));
        REQUIRE(scene.get<Fuel>(i).value == (has(i, 9) ? 9 : 10));
    }
}

TEST_CASE("any_of visits an entity once, whichever it has") {
    scene_type scene;
    scene.set<Boost>(1);
    scene.set<Speed>(2);
    scene.set<Boost, Drag>(3);
    scene.set<Drag>(9'000);
    scene.run();
    CHECK(scene.get<Seen>().entities ==
          std::vector{scene.entity_at(1), scene.entity_at(3), scene.entity_at(9'000)});

    scene.get<Seen>().entities.clear();
    scene.reset<Boost>(1);
    scene.run();
    CHECK(scene.get<Seen>().entities == std::vector{scene.entity_at(3), scene.entity_at(9'000)});
}

TEST_CASE("a view yields a pointer for each maybe") {
    scene_type scene;
    scene.set(1, Boost{5});
    scene.set(2, Drag{6});
    scene.set<Speed>(3);
    const auto view = scene.view<recs::any_of<Boost, Drag>, recs::maybe<Boost>, recs::maybe<const Drag>>();
    static_assert(std::ranges::forward_range<decltype(view)>);
    static_assert(std::is_same_v<decltype(*view.begin()), std::tuple<recs::entity, Boost*, const Drag*>>);
    CHECK(view.size() == 2);

    std::vector<int> values;
    for (auto [entity, boost, drag] : view) {
        values.push_back(boost != nullptr ? boost->value++ : -drag->value);
    }
    view.each([&](Boost* boost, const Drag* drag) {
        values.push_back(boost != nullptr ? boost->value : -drag->value);
    });
    CHECK(values == std::vector{5, -6, 6, -6});
    CHECK(view.try_get<Boost>(1) == &scene.get<Boost>(1));
    CHECK(view.try_get<Boost>(2) == nullptr);
    CHECK(std::as_const(scene).view<const Speed, recs::maybe<const Drag>>().try_get<Drag>(3) == nullptr);
}

TEST_CASE("a system runs only while all its conditions hold, and they are asked once") {
    scene_type scene;
    const recs::entity runner = scene.create<Speed, Ticks>();
    scene.create<Speed, Ticks>();
    const auto ticks_after_run = [&] {
        scene.get<Ticks>(runner).value = times_asked = 0;
        scene.run();
        CHECK(times_asked == 1);
        return scene.get<Ticks>(runner).value;
    };
    CHECK(ticks_after_run() == 1);
    scene.create<Boss>();
    CHECK(ticks_after_run() == 11);
    scene.get<Rules>().paused = true;
    CHECK(ticks_after_run() == 1);
    scene.run<fight>();
    CHECK(scene.get<Ticks>(runner).value == 1);
}

TEST_CASE("run<f>() runs one system and applies its commands") {
    scene_type scene;
    const recs::entity car = scene.create<Speed, Boost, Fuel, Frozen, Ticks>();
    scene.run<thaw>();
    CHECK_FALSE(scene.has<Frozen>(car));
    CHECK(scene.get<Ticks>(car).value == 0);
    CHECK(scene.get<Seen>().entities.empty());
    scene.run<list>();
    CHECK(scene.get<Seen>().entities == std::vector{car});
}

}  // namespace filters
