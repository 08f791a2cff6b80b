// The rows of one system at four rates of matching and of the calls on single entities, with plain arrays.
#include "single_start.h"

namespace single {
namespace {

using bench::goal;
using bench::million;
using bench::peers_of;

struct on_packed_arrays {
    std::vector<Position> positions;
    std::vector<Velocity> velocities;

    explicit on_packed_arrays(match_rate rate) : positions(rate.matches()) {
        while (velocities.size() < positions.size()) {
            velocities.push_back(nth_velocity(velocities.size()));
        }
    }

    void step() { bench::packed_loop<move>(positions.size(), nullptr, positions.data(), velocities.data()); }

    [[nodiscard]] double total() const { return bench::sum_of_weights(positions); }
};

// The floor for any random get.
struct random_element {
    std::vector<Velocity> velocities = std::vector<Velocity>(million);
    std::vector<std::uint32_t> targets = bench::shuffled(million);

    void step() const {
        std::uint32_t sum = 0;
        for (const std::uint32_t target : targets) {
            sum += bits_of(velocities[target]);
        }
        benchmark::DoNotOptimize(sum);
    }
};

void compare_match(const std::string& title, const std::string& row, double default_target,
                   double packed_target) {
    bench::compare_schemas(title, row, {row + "hand_loops"}, goal::time_at_most, default_target,
                           packed_target);
    bench::compare_schemas(title, row, peers_of(row));
}

void compare_call(const std::string& title, const std::string& row, double default_target) {
    bench::compare_schemas(title, row, peers_of(row), goal::times_faster, default_target, 4);
}

const bool registered = [] {
    for (const match_rate rate : match_rates) {
        bench::check<on_packed_arrays>(rate.name, "hand_loops", rate.sample());
        bench::add<on_packed_arrays>(std::string{rate.name} + "hand_loops", rate);
    }
    bench::add<random_element>("get/array");
    compare_match("One system, all match", "all_match/", 1.1, 0);
    compare_match("A random half match", "half_match/", 0, 1.1);
    compare_match("A random 10% match", "tenth_match/", 0, 1.1);
    compare_match("A random 1% match", "rare_match/", 0, 1.5);
    bench::compare({
        {"`view.each`, all match", "all_match/view", {"all_match/entt_view"}, goal::times_faster, 4},
        {"A random half match", "half_match/recs", {"half_match/entt_group"}, goal::times_faster, 1},
        {"A random 1% match", "rare_match/recs", {"rare_match/entt_view"}, goal::times_faster, 3},
    });
    compare_call("Create with two components, destroy", "create_destroy/", 10);
    bench::compare_schemas("The same in batches", "batches/", peers_of("batches/"), goal::times_faster);
    compare_call("Remove and add at random, by handle", "remove_add/", 8);
    compare_call("Remove and add by handle, two kinds mixed", "remove_add_mixed/", 0);
    compare_call("Random `get` by handle", "get/", 4);
    compare_call("Random `get` by handle, two kinds mixed", "get_mixed/", 0);
    return bench::compare({
        {"Remove and add at random, by index", "remove_add/index", peers_of("remove_add/"),
         goal::times_faster, 8},
        {"Random `get` by index", "get/index", peers_of("get/"), goal::times_faster, 8},
        {"Random `get` by index", "get/index", {"get/array"}},
    });
}();

}  // namespace
}  // namespace single
