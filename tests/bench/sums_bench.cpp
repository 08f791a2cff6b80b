// recs::reduce beside a plain loop, and on two threads beside one.
#include "harness.h"
#include "recs/thread_pool.h"
#include "sums.recs.h"

namespace sums {
namespace {

// Small whole numbers, whose sum is exact in any order.
std::vector<Position> random_positions(std::uint32_t count) {
    std::vector<Position> positions;
    for (const std::uint32_t rank : bench::shuffled(count)) {
        positions.push_back({static_cast<float>(rank % 7), static_cast<float>(rank % 1000)});
    }
    return positions;
}

template <class Result, auto System>
struct in_scene {
    recs::scene<Schema> scene;
    recs::thread_pool pool;

    explicit in_scene(std::uint32_t count, std::size_t threads = 1) : pool{threads} {
        for (const Position& position : random_positions(count)) {
            scene.create(position);
        }
    }

    void step() {
        scene.get<Result>() = {};
        scene.template run<System>(pool);
    }

    [[nodiscard]] double total() const { return weight(scene.get<Result>()); }
};

template <class Result>
struct in_array {
    std::vector<Position> positions;
    Result result;

    explicit in_array(std::uint32_t count) : positions{random_positions(count)} {}

    [[gnu::noinline]] void step() {
        Result local;
        for (const Position& position : positions) {
            add_to(local, position);
        }
        result = local;
    }

    [[nodiscard]] double total() const { return weight(result); }
};

template <class Result, auto System>
void add_row(const std::string& title, const std::string& row) {
    bench::check<in_scene<Result, System>>(row, "recs", bench::sample_size);
    bench::check<in_array<Result>>(row, "hand_loop", bench::sample_size);
    bench::add<in_scene<Result, System>>(row + "recs", bench::million);
    bench::add<in_array<Result>>(row + "hand_loop", bench::million);
    bench::compare({{title, row + "recs", {row + "hand_loop"}, bench::goal::time_at_most, 1.1}});
}

const bool registered = [] {
    add_row<Total, sum>("A float sum by recs::reduce", "reduce_sum/");
    add_row<Box, bound>("A bounding box by recs::reduce", "reduce_box/");
    bench::add<in_scene<Total, sum_orbits>>("reduce_heavy/one_thread", bench::million, 1U);
    bench::add<in_scene<Total, sum_orbits>>("reduce_heavy/two_threads", bench::million, 2U);
    return bench::compare({{"A compute-heavy sum, two threads",
                            "reduce_heavy/two_threads",
                            {"reduce_heavy/one_thread"},
                            bench::goal::times_faster,
                            1.7}});
}();

}  // namespace
}  // namespace sums
