#include <bit>
#include <cstdint>

#include "recs/thread_pool.h"
#include "state/allocations.h"
#include "support/catch.h"
#include "systems.recs.h"

namespace sums {

using scene_type = recs::scene<Schema>;

TEST_CASE("a float sum is that of its blocks in rising order, to the bit, on any number of threads") {
    scene_type scene;
    const recs::index stride = GENERATE(1U, 37U);
    float parts[5] = {};
    for (recs::index i = 0; i < scene_type::capacity(); i += stride) {
        const float mass = 2 + static_cast<float>(i % 977) / 7;
        if (i / 4'096 != 2) {
            scene.set(i, Mass{mass});
            // Through memory, since x87 keeps more precision in a register.
            const volatile float sum = parts[i / 4'096] + mass;
            parts[i / 4'096] = sum;
        }
    }
    scene.get<Total>().mass = 0.5F;
    scene.run();
    const Total serial = scene.get<Total>();
    CHECK(serial.mass == 0.5F + parts[0] + parts[1] + parts[3] + parts[4]);
    CHECK(serial.merges == 4);
    CHECK(scene.get<Lightest>().mass == 2);

    for (const std::size_t threads : {2U, 3U, 8U}) {
        recs::thread_pool pool{threads, std::chrono::nanoseconds{0}};
        scene.get<Total>() = {0.5F, 0};
        scene.run(pool);
        CHECK(std::bit_cast<std::uint32_t>(scene.get<Total>().mass) ==
              std::bit_cast<std::uint32_t>(serial.mass));
    }
}

TEST_CASE("only the blocks that were visited have a part, which may own memory") {
    scene_type scene;
    recs::thread_pool pool{3, std::chrono::nanoseconds{0}};
    scene.run(pool);
    CHECK(scene.get<Total>().merges == 0);
    for (const recs::index i : {19'999U, 5U, 6U, 8'192U}) {
        scene.set<Marked>(i);
    }
    scene.run(pool);
    CHECK(scene.get<Order>().firsts == std::vector<recs::index>{5, 8'192, 19'999});
}

TEST_CASE("an event whose constructor throws on a thread leaves nothing for the next sweep there") {
    scene_type scene;
    recs::thread_pool pool{2, std::chrono::nanoseconds{0}};
    constexpr void (*weigh_masses)(const Mass&, recs::reduce<Total, merge>&, recs::reduce<Lightest, merge>&) =
        weigh;
    scene.set(0, Mass{3});
    scene.run<weigh_masses>(pool);
    scene.run<shatter>(pool);
    scene.set<Hammer>(0);
    CHECK_THROWS_AS(scene.run<shatter>(pool), std::runtime_error);
    scene.run<weigh_masses>(pool);
    CHECK(scene.get<Total>().mass == 6);
}

TEST_CASE("a steady tick with events, changes, sums and provisional handles allocates nothing") {
    scene_type scene;
    recs::thread_pool pool{GENERATE(1U, 3U), std::chrono::nanoseconds{0}};
    for (recs::index i = 0; i < scene_type::capacity(); i += 40) {
        scene.set<Mass, Spark>(i);
    }
    const auto play = [&] {
        for (int tick = 0; tick < 10; ++tick) {
            scene.get<Mass>(0).value = 0;
            scene.send(Heat{});
            scene.run(pool);
        }
    };
    play();
    const std::size_t before = bytes_allocated();
    play();
    CHECK(bytes_allocated() == before);
    CHECK(scene.get<Mass>(40).value == 20);
}

}  // namespace sums
