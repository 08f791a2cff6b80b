// The work of single_recs.cpp in flecs. Calls by handle are tried with each storage for the velocity.
#include "flecs_peer.h"
#include "single_start.h"

namespace single {
namespace {

using bench::flecs_storage;

template <flecs_storage Storage>
struct populated {
    bench::flecs_world<Position, Velocity> world;
    std::vector<ecs_entity_t> movers;

    explicit populated(match_rate rate) {
        world.store<Velocity>(Storage);
        ecs_table_t* const table = world.table<Position>();
        for (const bool moves : rate.movers()) {
            const ecs_entity_t e = world.create(table, Position{});
            if (moves) {
                world.prepare<Storage, Velocity>(e);
                world.set<Storage>(e, nth_velocity(movers.size()));
                movers.push_back(e);
            }
        }
    }
};

struct through_query : populated<flecs_storage::table> {
    bench::flecs_schedule<move> systems{world};

    using populated::populated;

    void step() const { systems.run(); }
    double total() { return world.weigh<Position>(); }
};

struct one_by_one {
    bench::flecs_world<Position, Velocity> world;
    ecs_table_t* table = world.table<Position, Velocity>();
    std::vector<ecs_entity_t> made;

    void create() {
        for (ecs_entity_t& e : made) {
            e = world.create(table, Position{}, Velocity{});
        }
    }

    void destroy() {
        for (const ecs_entity_t e : made) {
            world.destroy(e);
        }
    }

    double total() { return world.weigh<Position, Velocity>(); }
};

// flecs has no call that deletes a list of entities.
struct in_batches : one_by_one {
    void create() {
        ecs_bulk_desc_t batch{};
        batch.count = static_cast<std::int32_t>(made.size());
        batch.table = table;
        const std::int32_t first_row = ecs_table_count(table);
        std::copy_n(ecs_bulk_init(world.raw(), &batch), made.size(), made.begin());
        fill<Position>(first_row);
        fill<Velocity>(first_row);
    }

    template <class C>
    void fill(std::int32_t first_row) {
        std::fill_n(static_cast<C*>(ecs_table_get_id(world.raw(), table, world.id<C>(), first_row)),
                    made.size(), C{});
    }
};

template <flecs_storage Storage>
struct remove_add : populated<Storage> {
    std::vector<ecs_entity_t> targets = in_random_order(this->movers);
    std::vector<ecs_entity_t> next_targets = reshuffled(targets);

    using populated<Storage>::populated;

    void step() {
        for (const ecs_entity_t e : targets) {
            this->world.template reset<Storage, Velocity>(e);
        }
        for (const ecs_entity_t e : targets) {
            this->world.template set<Storage>(e, Velocity{});
        }
        targets.swap(next_targets);
    }

    [[nodiscard]] double total() const {
        return bench::sum_of(targets,
                             [&](ecs_entity_t e) { return weight(this->world.template get<Velocity>(e)); });
    }
};

template <flecs_storage Storage>
struct random_get : populated<Storage> {
    std::vector<ecs_entity_t> targets = in_random_order(this->movers);

    using populated<Storage>::populated;

    void step() const { benchmark::DoNotOptimize(total()); }

    [[nodiscard]] double total() const {
        std::uint32_t sum = 0;
        for (const ecs_entity_t e : targets) {
            sum += bits_of(this->world.template get<Velocity>(e));
        }
        return sum;
    }
};

const bool registered = [] {
    for (const match_rate rate : match_rates) {
        bench::check<through_query>(rate.name, "flecs", rate.sample());
        bench::add<through_query>(std::string{rate.name} + "flecs", rate);
    }
    add_create_destroy<one_by_one>("create_destroy/", "flecs");
    add_create_destroy<in_batches>("batches/", "flecs");
    bench::for_each_flecs_storage([]<flecs_storage Storage>(const std::string& name) {
        add_calls<remove_add<Storage>, random_get<Storage>>(name);
    });
    return true;
}();

}  // namespace
}  // namespace single
