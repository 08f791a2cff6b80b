// The state after a tick is the same, bit for bit, with every executor.
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "recs/thread_pool.h"
#include "runtime/random/dice.h"
#include "support/catch.h"
#include "swarm.recs.h"

namespace {

using namespace swarm;
using scene_type = recs::scene<Schema>;

// A job system may run tasks in any order.
struct backwards_executor {
    std::size_t most_tasks = 0;

    static std::size_t concurrency() { return 5; }
    static long min_parallel_nanoseconds() { return 0; }

    template <class Task>
    void parallel_for(std::size_t count, const Task& task) {
        most_tasks = count > most_tasks ? count : most_tasks;
        while (count != 0) {
            task(--count);
        }
    }
};

// Full words, ragged ones and lone matches, in both regions.
void populate(scene_type& scene, std::uint32_t seed) {
    reference::dice roll{seed};
    const auto number = [&] { return static_cast<float>(roll.below(2'000)) / 777.0f - 0.4f; };
    const recs::index stride = seed % 2 == 0 ? 1 : 41;
    for (const recs::index first : {0U, 5'000U, 100'000U, 261'000U, 267'001U}) {
        const bool ragged = roll.one_in(2);
        for (recs::index i = first; i < first + 3'000; i += ragged ? 1 + roll.below(3) : 1) {
            scene.set(i, Position{number(), number()});
            scene.set(i, Velocity{number(), number()});
            if (i % stride == 0) {
                scene.set(i, Spin{number(), number()});
            }
        }
    }
}

template <class Run>
std::vector<std::uint64_t> bits_after(std::uint32_t seed, Run run) {
    scene_type scene;
    populate(scene, seed);
    for (int tick = 0; tick < 5; ++tick) {
        run(scene);
    }
    std::vector<std::uint64_t> bits;
    const auto add = [&](recs::entity e, float first, float second) {
        bits.push_back(e.bits());
        bits.push_back(std::bit_cast<std::uint64_t>(std::array{first, second}));
    };
    add(recs::null, scene.get<Totals>().spin, 0);
    scene.view<Position>().each([&](recs::entity e, Position& p) { add(e, p.x, p.y); });
    scene.view<Velocity>().each([&](recs::entity e, Velocity& v) { add(e, v.x, v.y); });
    scene.view<Spin>().each([&](recs::entity e, Spin& s) { add(e, s.x, s.y); });
    scene.view<Heat>().each(
        [&](recs::entity e, Heat& h) { add(e, h.degrees, scene.get<Heat::Burning>(e).fuel); });
    scene.view<Follower>().each([&](Follower& f) { add(f.leader, f.distance, 0); });
    bits.insert(bits.end(), {scene.size(), scene.count<Heat::Burning>(), scene.count<Heat::Frozen>()});
    REQUIRE((scene.count<Heat::Burning>() != 0 && scene.count<Follower>() != 0));
    return bits;
}

}  // namespace

TEST_CASE("floats, flips and commands give the same bits with every executor") {
    const std::uint32_t seed = GENERATE(1U, 2U);
    const auto expected = bits_after(seed, [](scene_type& scene) { scene.run(); });
    for (const std::size_t threads : {1U, 2U, 3U, 8U}) {
        CAPTURE(seed, threads);
        recs::thread_pool pool(threads, std::chrono::nanoseconds{0});
        CHECK((bits_after(seed, [&](scene_type& scene) { scene.run(pool); }) == expected));
    }
    backwards_executor backwards;
    CHECK((bits_after(seed, [&](scene_type& scene) { scene.run(backwards); }) == expected));
    CHECK(backwards.most_tasks >= 5);
}
