// One system at three rates of matching, and the calls on single entities.
#include "single.recs.h"
#include "single_start.h"

namespace single {
namespace {

using bench::million;

struct on_recs {
    recs::scene<Schema> scene;

    explicit on_recs(match_rate rate) {
        for (const bool moves : rate.movers()) {
            const recs::entity e = scene.create<Position>();
            if (moves) {
                scene.set<Velocity>(e);
            }
        }
    }

    void step() { scene.run(); }

    double total() {
        double sum = 0;
        scene.view<const Position>().each([&](const Position& p) { sum += weight(p); });
        return sum;
    }
};

struct through_view : on_recs {
    using on_recs::on_recs;

    void step() {
        scene.view<Position, const Velocity>().each([](Position& p, const Velocity& v) { move(p, v); });
    }
};

struct on_packed_arrays {
    std::vector<Position> positions;
    std::vector<Velocity> velocities;

    explicit on_packed_arrays(match_rate rate) : positions(rate.matches()), velocities(rate.matches()) {}

    void step() { bench::packed_loop<move>(positions.size(), nullptr, positions.data(), velocities.data()); }

    [[nodiscard]] double total() const { return bench::sum_of(positions, weight); }
};

struct create_destroy {
    recs::scene<Schema> scene;
    std::vector<recs::entity> made = std::vector<recs::entity>(million);

    void step() {
        for (recs::entity& e : made) {
            e = scene.create(Position{}, Velocity{});
        }
        for (const recs::entity e : made) {
            scene.destroy(e);
        }
    }
};

struct in_batches : create_destroy {
    void step() {
        scene.create_many<Position, Velocity>(made);
        scene.destroy(made);
    }
};

template <class Target>
struct in_random_order : on_recs {
    std::vector<Target> targets;

    in_random_order() : on_recs{match_rates[0]} {
        for (const recs::index i : bench::shuffled(million)) {
            if constexpr (std::is_same_v<Target, recs::index>) {
                targets.push_back(i);
            } else {
                targets.push_back(scene.entity_at(i));
            }
        }
    }
};

template <class Target>
struct remove_add : in_random_order<Target> {
    std::vector<Target> next_targets = reshuffled(this->targets);

    void step() {
        for (const Target target : this->targets) {
            this->scene.template reset<Velocity>(target);
        }
        for (const Target target : this->targets) {
            this->scene.set(target, Velocity{});
        }
        this->targets.swap(next_targets);
    }
};

template <class Target>
struct random_get : in_random_order<Target> {
    void step() {
        std::uint32_t sum = 0;  // Integer, so that the latency of adding floats is not what is timed.
        for (const Target target : this->targets) {
            sum += std::bit_cast<std::uint32_t>(this->scene.template get<Velocity>(target).x);
        }
        benchmark::DoNotOptimize(sum);
    }
};

// The floor for any random get.
struct random_element {
    std::vector<Velocity> velocities = std::vector<Velocity>(million);
    std::vector<std::uint32_t> targets = bench::shuffled(million);

    void step() const {
        std::uint32_t sum = 0;
        for (const std::uint32_t target : targets) {
            sum += std::bit_cast<std::uint32_t>(velocities[target].x);
        }
        benchmark::DoNotOptimize(sum);
    }
};

const bool registered = [] {
    using bench::goal;
    for (const match_rate rate : match_rates) {
        const std::string name = rate.name;
        bench::require_same(bench::outcome<on_recs>(rate), rate.expected_total(), name + "arithmetic");
        bench::require_same(rate.expected_total(), bench::outcome<on_packed_arrays>(rate), name + "packed");
        bench::add<on_recs>(name + "recs", rate);
        bench::add<on_packed_arrays>(name + "packed", rate);
    }
    bench::add<through_view>("all_match/view", match_rates[0]);
    bench::add<create_destroy>("create_destroy/recs");
    bench::add<in_batches>("batches/recs");
    bench::add<remove_add<recs::index>>("remove_add/index");
    bench::add<remove_add<recs::entity>>("remove_add/handle");
    bench::add<random_get<recs::index>>("get/index");
    bench::add<random_get<recs::entity>>("get/handle");
    bench::add<random_element>("get/array");
    return bench::compare({
        {"One system, all match", "all_match/recs", {"all_match/packed"}, goal::time_at_most, 1.1},
        {"`view.each`, all match", "all_match/view", {"all_match/entt_view"}, goal::times_faster, 4},
        {"A random half match", "half_match/recs", {"half_match/entt_group"}, goal::times_faster, 1},
        {"A random half match", "half_match/recs", {"half_match/packed"}},
        {"A random 1% match", "rare_match/recs", {"rare_match/entt_view"}, goal::times_faster, 3},
        {"A random 1% match", "rare_match/recs", {"rare_match/entt_group"}},
        {"A random 1% match", "rare_match/recs", {"rare_match/packed"}},
        {"Create with two components, destroy",
         "create_destroy/recs",
         {"create_destroy/entt"},
         goal::times_faster,
         10},
        {"The same in batches", "batches/recs", {"batches/entt"}, goal::times_faster},
        {"Remove and add at random, by index",
         "remove_add/index",
         {"remove_add/entt"},
         goal::times_faster,
         8},
        {"Remove and add at random, by handle",
         "remove_add/handle",
         {"remove_add/entt"},
         goal::times_faster,
         8},
        {"Random `get` by index", "get/index", {"get/entt"}, goal::times_faster, 8},
        {"Random `get` by index", "get/index", {"get/array"}},
        {"Random `get` by handle", "get/handle", {"get/entt"}, goal::times_faster, 4},
    });
}();

}  // namespace
}  // namespace single
