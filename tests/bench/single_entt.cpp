// The work of single_bench.cpp in EnTT, with each storage fetched once.
#include <bit>

#include "entt_peer.h"
#include "single_start.h"

namespace single {
namespace {

using bench::million;

struct storages {
    entt::registry registry;
    entt::storage_for_t<Position>& positions = registry.storage<Position>();
    entt::storage_for_t<Velocity>& velocities = registry.storage<Velocity>();
};

struct populated : storages {
    explicit populated(match_rate rate) {
        for (const bool moves : rate.movers()) {
            const entt::entity e = registry.create();
            positions.emplace(e);
            if (moves) {
                velocities.emplace(e);
            }
        }
    }

    [[nodiscard]] double total() const { return bench::sum_of(positions, weight); }
};

struct through_view : populated {
    using populated::populated;

    void step() {
        entt::basic_view{positions, std::as_const(velocities)}.each(
            [](Position& p, const Velocity& v) { move(p, v); });
    }
};

struct through_group : populated {
    decltype(registry.group<Position, Velocity>()) group = registry.group<Position, Velocity>();

    using populated::populated;

    void step() {
        group.each([](Position& p, const Velocity& v) { move(p, v); });
    }
};

struct create_destroy : storages {
    std::vector<entt::entity> made = std::vector<entt::entity>(million);

    void step() {
        for (entt::entity& e : made) {
            e = registry.create();
            positions.emplace(e);
            velocities.emplace(e);
        }
        for (const entt::entity e : made) {
            registry.destroy(e);
        }
    }
};

struct in_batches : create_destroy {
    void step() {
        registry.create(made.begin(), made.end());
        positions.insert(made.begin(), made.end());
        velocities.insert(made.begin(), made.end());
        registry.destroy(made.begin(), made.end());
    }
};

struct in_random_order : populated {
    std::vector<entt::entity> targets;

    in_random_order() : populated{match_rates[0]} {
        for (const std::uint32_t i : bench::shuffled(million)) {
            targets.push_back(entt::entity{i});
        }
    }
};

struct remove_add : in_random_order {
    std::vector<entt::entity> next_targets = reshuffled(targets);

    void step() {
        for (const entt::entity e : targets) {
            velocities.erase(e);
        }
        for (const entt::entity e : targets) {
            velocities.emplace(e);
        }
        targets.swap(next_targets);
    }
};

struct random_get : in_random_order {
    void step() {
        std::uint32_t sum = 0;
        for (const entt::entity e : targets) {
            sum += std::bit_cast<std::uint32_t>(velocities.get(e).x);
        }
        benchmark::DoNotOptimize(sum);
    }
};

const bool registered = [] {
    for (const match_rate rate : match_rates) {
        const std::string name = rate.name;
        bench::require_same(rate.expected_total(), bench::outcome<through_view>(rate), name + "entt_view");
        bench::require_same(rate.expected_total(), bench::outcome<through_group>(rate), name + "entt_group");
        bench::add<through_view>(name + "entt_view", rate);
        bench::add<through_group>(name + "entt_group", rate);
    }
    return bench::add<create_destroy>("create_destroy/entt") && bench::add<in_batches>("batches/entt") &&
           bench::add<remove_add>("remove_add/entt") && bench::add<random_get>("get/entt");
}();

}  // namespace
}  // namespace single
