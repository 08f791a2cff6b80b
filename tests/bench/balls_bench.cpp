// The simulation of the balls showcase, beside one loop over packed arrays for each of its systems.
#include "balls.recs.h"
#include "harness.h"

namespace balls {
namespace {

constexpr std::uint64_t seed = 1;

struct on_recs {
    recs::scene<Schema> scene;

    on_recs() { fill(scene, seed); }
    void step() { scene.run(); }

    double total() {
        double sum = 0;
        scene.view<const Position>().each([&](const Position& p) { sum += double{p.x} + p.y; });
        return sum;
    }
};

struct on_packed_arrays {
    std::vector<Position> positions;
    std::vector<Velocity> velocities;
    std::vector<Radius> radii;
    Gravity gravity;

    on_packed_arrays() {
        for (recs::index number = 0; number < ball_count; ++number) {
            const Ball ball = launch(number, seed);
            positions.push_back(ball.position);
            velocities.push_back(ball.velocity);
            radii.push_back(ball.radius);
        }
    }

    void step() {
        const std::size_t count = positions.size();
        bench::packed_loop<fall>(count, gravity, velocities.data());
        bench::packed_loop<fly>(count, gravity, positions.data(), velocities.data());
        bench::packed_loop<bounce>(count, gravity, positions.data(), velocities.data(), radii.data());
    }

    [[nodiscard]] double total() const {
        return bench::sum_of(positions, [](const Position& p) { return double{p.x} + p.y; });
    }
};

const bool registered = [] {
    bench::require_same(bench::outcome<on_recs>(), bench::outcome<on_packed_arrays>(), "balls/hand_loops");
    bench::add<on_recs>("balls/recs");
    bench::add<on_packed_arrays>("balls/hand_loops");
    return bench::compare(
        {{"The balls showcase", "balls/recs", {"balls/hand_loops"}, bench::goal::time_at_most, 1}});
}();

}  // namespace
}  // namespace balls
