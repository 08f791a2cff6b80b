// Each allocation fails in turn, the check handler throws, and the scene and its queues stay whole.
#include <chrono>
#include <cstddef>

#include "hatchery.recs.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "runtime/check_failure.h"
#include "state/allocations.h"
#include "support/catch.h"

namespace hatchery {
namespace {

using scene_type = recs::scene<Schema>;

// Calls trial(attempt) with the first allocation failing inside attempt(call), then the second, and so on.
// Returns how many there were.
template <class Trial>
std::size_t fail_each_allocation(Trial trial) {
    std::size_t nth = 0;
    bool failed = true;
    while (failed) {
        ++nth;
        CAPTURE(nth);
        trial([&](auto call) {
            refuse_allocation(nth);
            const std::string message = check_failure(call);
            failed = refuse_allocation(0) == 0;
            REQUIRE(message.starts_with("recs: out of memory") == failed);
            return !failed;
        });
    }
    return nth - 1;
}

template <class C>
recs::index walked(const scene_type& scene) {
    recs::index total = 0;
    scene.view<const C>().each([&](const C&) { ++total; });
    return total;
}

void require_whole(const scene_type& scene) {
    REQUIRE(scene.count<Tired>() == walked<Tired>(scene));
    REQUIRE(scene.count<Egg>() == walked<Egg>(scene));
    REQUIRE(scene.size() == scene.count<Egg>() + scene.count<Hen>() + scene.count<Crate>());
    recs::index matched = 0;
    scene.view<const Egg, const Yolk>().each(
        [&](const Egg& egg, const Yolk& yolk) { matched += egg.number == yolk.number ? 1U : 0U; });
    REQUIRE(matched == scene.count<Egg>());
    REQUIRE(matched == scene.count<Yolk>());
}

// In three chunks, so that threads share them.
void add_hens(scene_type& scene) {
    for (recs::index i = 0; i < 12'000; i += 1'000) {
        scene.set(i, Hen{static_cast<int>(i)});
    }
}

}  // namespace

TEST_CASE("a command is queued whole or not at all") {
    const std::size_t failures = fail_each_allocation([](auto attempt) {
        scene_type scene;
        int queued = 0;
        attempt([&] {
            for (; queued < 40; ++queued) {
                scene.defer().destroy(recs::null);
                scene.defer().create(Egg{queued, {}}, Yolk{queued});
            }
        });
        scene.defer().create(Yolk{99}, Egg{99, {}});
        scene.flush();
        require_whole(scene);
        REQUIRE(scene.size() == static_cast<recs::index>(queued + 1));
    });
    CHECK(failures >= 5);
}

TEST_CASE("a flush that runs out of memory loses none of the later commands") {
    std::size_t failures_in_hook = 0;
    const std::size_t failures = fail_each_allocation([&](auto attempt) {
        scene_type scene;
        for (int i = 0; i < 20; ++i) {
            scene.defer().create<Crate>();
            scene.defer().create(Egg{i, {}}, Yolk{i});
        }
        const bool done = attempt([&] { scene.flush(); });
        require_whole(scene);
        scene.flush();
        require_whole(scene);
        REQUIRE(scene.size() == 40);
        // Only a hook that fails loses its own command.
        REQUIRE(scene.count<Stamped>() >= (done ? 20 : 19));
        failures_in_hook += 20 - scene.count<Stamped>();
    });
    CHECK(failures_in_hook >= 5);
    CHECK(failures > failures_in_hook);
}

TEST_CASE("a tick that runs out of memory leaves nothing behind for the next") {
    recs::thread_pool pool(GENERATE(1U, 3U), std::chrono::nanoseconds{0});
    const std::size_t failures = fail_each_allocation([&](auto attempt) {
        scene_type scene;
        add_hens(scene);
        attempt([&] {
            scene.run(pool);
            scene.run(pool);
        });
        require_whole(scene);
        const recs::index before = scene.count<Egg>();
        scene.run(pool);
        require_whole(scene);
        REQUIRE(scene.count<Egg>() == before + 12);
    });
    CHECK(failures >= 5);
}

TEST_CASE("a capture or a restore that runs out of memory can be done again") {
    const std::size_t failures = fail_each_allocation([](auto attempt) {
        scene_type scene;
        scene_type other;
        add_hens(scene);
        scene.run();
        scene.defer().create(Egg{1, {}}, Yolk{1});
        scene.create<Crate>();
        recs::snapshot<Schema> taken;
        attempt([&] {
            taken.capture(scene);
            taken.restore(other);
        });
        other.flush();
        require_whole(other);
        taken.capture(scene);
        taken.restore(other);
        scene.run();
        other.run();
        REQUIRE(recs::checksum(scene) == recs::checksum(other));
    });
    CHECK(failures >= 5);
}

}  // namespace hatchery
