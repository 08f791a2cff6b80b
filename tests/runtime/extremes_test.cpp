#include <cstdint>
#include <iterator>
#include <sstream>
#include <vector>

#include "extremes.recs.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "support/catch.h"
#include "support/skip.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace {

template <class Schema, class Mark>
void fill_and_free_the_last_slot() {
    recs::scene<Schema> scene;
    scene.run();
    CHECK(scene.size() == scene.capacity());
    CHECK(scene.create() == recs::null);
    scene.template reset_all<Mark>();
    scene.shrink_to_fit();

    scene.template set<Mark>(scene.capacity() - 1);
    const auto marked = scene.template view<Mark>();
    CHECK(std::distance(marked.begin(), marked.end()) == 1);
    CHECK(std::next(scene.entities().begin()) == scene.entities().end());
    CHECK(scene.destroy(*scene.entities().begin()));
    CHECK(scene.create() != recs::null);
}

}  // namespace

TEST_CASE("a schema needs neither components nor systems") {
    recs::scene<nothing::Schema> scene;
    const recs::entity first = scene.create();
    scene.defer().destroy(first);
    scene.defer().create();
    scene.run();
    CHECK((scene.size() == 1 && !scene.alive(first)));
    scene.shrink_to_fit();
    scene.init();
    CHECK(scene.size() == 0);
}

TEST_CASE("a capacity may be one slot, or a whole region") {
    fill_and_free_the_last_slot<single::Schema, single::Mark>();
    fill_and_free_the_last_slot<exact::Schema, exact::Mark>();
}

// Elsewhere the address space is too small, or the tables count against the page file.
#if defined(__linux__) && UINTPTR_MAX > UINT32_MAX
TEST_CASE("the largest capacity works at both ends", "[.largest]") {
    recs::scene<largest::Schema> scene;
    const recs::entity first = scene.create<largest::Counter>();
    scene.set<largest::Counter>(scene.capacity() - 1);
    const recs::entity last = scene.entity_at(scene.capacity() - 1);
    scene.run();
    CHECK(scene.get<largest::Counter>(first).value == 6);
    CHECK(scene.get<largest::Counter>(last).value == 6);
    CHECK(scene.size() == 2);
    scene.init();
    CHECK_FALSE(scene.alive(last));
}

TEST_CASE("a tick reaches each region from when it first holds a component", "[.largest]") {
    recs::scene<largest::Schema> scene;
    for (const recs::index region : {0U, 1U, 4U, 2U, 7U, 8U, 1000U, 4095U}) {
        CAPTURE(region);
        const recs::index last_slot = (region + 1) * 262'144 - 1;
        scene.set<largest::Counter>(last_slot);
        scene.run();
        CHECK(scene.get<largest::Counter>(last_slot).value == 6);
    }
}

// Reading a table that was never written faults once for each page, so this counts a scan without timing it.
TEST_CASE("work on the whole scene does not scan the capacity", "[.largest]") {
    const auto faults_in = [](auto scene) {
        rusage before{};
        getrusage(RUSAGE_SELF, &before);
        std::vector<recs::entity> made(100);
        scene.template create_many<largest::Counter>(made);
        scene.destroy(made[0]);
        recs::snapshot<largest::Schema> taken;
        taken.capture(scene);
        std::stringstream file;
        REQUIRE(recs::save(scene, file));
        const std::uint64_t sum = recs::checksum(scene);
        scene.shrink_to_fit();
        scene.init();
        taken.restore(scene);
        REQUIRE(recs::load(scene, file));
        REQUIRE(recs::checksum(scene) == sum);
        rusage after{};
        getrusage(RUSAGE_SELF, &after);
        return after.ru_minflt - before.ru_minflt;
    };
    // The first time also brings in the code. A scan of the smallest table by word would take 512.
    faults_in(recs::scene<largest::Schema>{});
    CHECK(faults_in(recs::scene<largest::Schema>{}) < 400);
}
#else
TEST_CASE("the largest capacity", "[.largest]") {
    report_skip("it needs 64-bit Linux");
}
#endif
