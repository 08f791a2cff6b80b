// Managed components that systems add, remove and queue on threads.
#include <cstdint>

#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "support/catch.h"
#include "village_checks.h"

namespace {

// Several chunks, so that every sweep divides.
template <class Names>
void populate(recs::scene<typename Names::schema>& scene) {
    for (int i = 0; i < 13'000; ++i) {
        const recs::entity e = scene.create();
        if (i % 11 == 0) {
            scene.set(e, typename Names::wish{
                             .to_shout = i % 2 == 0, .to_stand = i % 3 == 0, .to_breed = i % 5 == 0});
            scene.set(e, typename Names::tool{i});
            scene.template set<typename Names::age>(e);
        }
    }
}

}  // namespace

TEMPLATE_TEST_CASE("threads construct and destroy exactly once, and reach the same state", "", village::names,
                   packed_village::names) {
    const auto play = [](std::size_t threads) {
        recs::thread_pool pool{threads};
        recs::scene<typename TestType::schema> scene;
        populate<TestType>(scene);
        for (int tick = 0; tick < 3; ++tick) {
            scene.run(pool);
            scene.pack();
            REQUIRE(has_exactly_its_objects(scene));
        }
        CHECK(scene.template count<typename TestType::name>() == 3 * 237);
        return recs::checksum(scene);
    };
    CHECK(play(4) == play(1));
    CHECK(census::all().alive() == 0);
}

TEST_CASE("a constructor that throws on a thread leaks nothing") {
    recs::thread_pool pool{4};
    std::size_t failures = 0;
    for (std::size_t nth = 1; nth < 12'000; nth += 1999) {
        recs::scene<village::Schema> scene;
        populate<village::names>(scene);
        census::all().fail_at(nth);
        try {
            scene.run(pool);
        } catch (const planned_failure&) {
            ++failures;
        }
        census::all().fail_at(0);
        REQUIRE(has_exactly_its_objects(scene));
        scene.run(pool);
        REQUIRE(has_exactly_its_objects(scene));
    }
    CHECK(failures > 3);
    CHECK(census::all().alive() == 0);
}
