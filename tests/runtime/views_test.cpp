// Views and the range of all entities, outside any system.
#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "support/catch.h"
#include "zoo.recs.h"

namespace {

using namespace zoo;
using indices = std::vector<recs::index>;
using wild_view = recs::view<Health, const Place, recs::without<Tame>>;

template <class Range>
concept standard_view = std::ranges::forward_range<Range> && std::ranges::view<Range> &&
                        std::ranges::common_range<Range> && std::ranges::borrowed_range<Range>;

static_assert(standard_view<wild_view> && standard_view<recs::entity_range>);
static_assert(std::is_same_v<std::ranges::range_reference_t<wild_view>,
                             std::tuple<recs::entity, Health&, const Place&>>);
static_assert(std::is_same_v<decltype(wild_view{}.try_get<Place>(recs::null)), const Place*>);

// The two ways to walk a view must agree.
template <class Visit>
void walk(bool with_each, recs::view<Health> view, Visit visit) {
    if (with_each) {
        view.each([&](recs::entity e, Health&) { visit(e); });
        return;
    }
    for (const auto [e, health] : view) {
        visit(e);
    }
}

}  // namespace

TEST_CASE("a view yields its matches in rising order, across words, chunks and regions") {
    recs::scene<Schema> scene;
    const wild_view wild = scene.view<Health, const Place, recs::without<Tame>>();
    CHECK((wild.empty() && wild.begin() == wild.end()));
    const indices expected{0, 63, 64, 4095, 4096, 262'143, 262'144, capacity - 1};
    for (const recs::index i : expected) {
        scene.set<Health>(i);
        scene.set<Place>(i, {static_cast<int>(i), 0});
    }
    scene.set<Health>(1);
    scene.set<Health, Place, Tame>(9000);

    indices seen;
    for (auto [e, health, place] : wild) {
        seen.push_back(e.index());
        health.points = place.x;
    }
    CHECK(seen == expected);
    CHECK(wild.size() == 8);
    CHECK(scene.get<Health>(4096).points == 4096);
    CHECK(wild.try_get<Health>(scene.entity_at(64)) == &scene.get<Health>(64));
    for (const recs::index i : {1U, 2U, 9000U}) {
        CHECK_FALSE(wild.contains(scene.entity_at(i)));
        CHECK(wild.try_get<Health>(scene.entity_at(i)) == nullptr);
    }
    CHECK(std::ranges::count_if(wild, [](const auto& row) { return std::get<2>(row).x > 4095; }) == 4);

    seen.clear();
    for (const recs::entity e : scene.entities()) {
        seen.push_back(e.index());
    }
    CHECK(seen == indices{0, 1, 63, 64, 4095, 4096, 9000, 262'143, 262'144, capacity - 1});
}

TEST_CASE("each may leave out the entity and stop early") {
    const int stop_at = GENERATE(1, 64, 65, 70);
    recs::scene<Schema> scene;
    for (recs::index i = 0; i < 100; ++i) {
        scene.set<Health>(i);
    }
    int calls = 0;
    std::as_const(scene).view<const Health>().each([&](const Health&) { return ++calls < stop_at; });
    CHECK(calls == stop_at);
}

TEST_CASE("an entity is visited when it matches at its turn") {
    const bool with_each = GENERATE(false, true);
    recs::scene<Schema> scene;
    indices expected;
    for (recs::index i = 64; i < 200; ++i) {
        scene.set<Health>(i);
        if (i != 71 && i != 128 && i != 195) {
            expected.push_back(i);
        }
    }
    expected.insert(expected.end(), {201, 265'000});
    indices seen;
    walk(with_each, scene.view<Health>(), [&](recs::entity e) {
        seen.push_back(e.index());
        if (e.index() == 70) {
            scene.destroy(e);
            scene.reset<Health>(indices{71, 128});
            scene.set<Health>(indices{3, 265'000});
        } else if (e.index() == 193) {
            scene.reset<Health>(195);
            scene.set<Health>(201);
        }
    });
    CHECK(seen == expected);
}

TEST_CASE("entities can be destroyed while they are listed") {
    recs::scene<pen::Schema> scene;
    while (scene.create() != recs::null) {
    }
    int visited = 0;
    for (const recs::entity e : scene.entities()) {
        ++visited;
        scene.destroy(e);
        scene.destroy(scene.entity_at(std::min(e.index() + 1, 130U)));
    }
    CHECK(visited == 66);
    CHECK(scene.entities().empty());
}

TEST_CASE("a `with` term filters and is not yielded") {
    recs::scene<Schema> scene;
    scene.set<Health, Tame>(3);
    scene.set<Health>(4);
    scene.set<Tame>(5000);
    indices seen;
    for (const auto [e, health] : scene.view<recs::with<Tame>, Health>()) {
        seen.push_back(e.index());
        CHECK(&health == &scene.get<Health>(3));
    }
    std::as_const(scene).view<recs::with<Tame>, recs::without<Health>>().each(
        [&](recs::entity e) { seen.push_back(e.index()); });
    CHECK(seen == indices{3, 5000});
}
