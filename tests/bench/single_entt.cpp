// The work of single_recs.cpp in EnTT, with each storage fetched once.
#include "entt_peer.h"
#include "single_start.h"

namespace single {
namespace {

struct storages {
    entt::registry registry;
    entt::storage_for_t<Position>& positions = registry.storage<Position>();
    entt::storage_for_t<Velocity>& velocities = registry.storage<Velocity>();
};

struct populated : storages {
    std::vector<entt::entity> movers;

    explicit populated(match_rate rate) {
        for (const bool moves : rate.movers()) {
            const entt::entity e = registry.create();
            positions.emplace(e);
            if (moves) {
                velocities.emplace(e, nth_velocity(movers.size()));
                movers.push_back(e);
            }
        }
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(positions); }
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

struct one_by_one : storages {
    std::vector<entt::entity> made;

    void create() {
        for (entt::entity& e : made) {
            e = registry.create();
            positions.emplace(e);
            velocities.emplace(e);
        }
    }

    void destroy() {
        for (const entt::entity e : made) {
            registry.destroy(e);
        }
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(positions, velocities); }
};

struct in_batches : one_by_one {
    void create() {
        registry.create(made.begin(), made.end());
        positions.insert(made.begin(), made.end());
        velocities.insert(made.begin(), made.end());
    }

    void destroy() { registry.destroy(made.begin(), made.end()); }
};

struct remove_add : populated {
    std::vector<entt::entity> targets = in_random_order(movers);
    std::vector<entt::entity> next_targets = reshuffled(targets);

    using populated::populated;

    void step() {
        for (const entt::entity e : targets) {
            velocities.erase(e);
        }
        for (const entt::entity e : targets) {
            velocities.emplace(e);
        }
        targets.swap(next_targets);
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(velocities); }
};

struct random_get : populated {
    std::vector<entt::entity> targets = in_random_order(movers);

    using populated::populated;

    void step() const { benchmark::DoNotOptimize(total()); }

    [[nodiscard]] double total() const {
        std::uint32_t sum = 0;
        for (const entt::entity e : targets) {
            sum += bits_of(velocities.get(e));
        }
        return sum;
    }
};

const bool registered = [] {
    for (const match_rate rate : match_rates) {
        const std::string row = rate.name;
        bench::check<through_view>(row, "entt_view", rate.sample());
        bench::check<through_group>(row, "entt_group", rate.sample());
        bench::add<through_view>(row + "entt_view", rate);
        bench::add<through_group>(row + "entt_group", rate);
    }
    add_create_destroy<one_by_one>("create_destroy/", "entt");
    add_create_destroy<in_batches>("batches/", "entt");
    add_calls<remove_add, random_get>("entt");
    return true;
}();

}  // namespace
}  // namespace single
