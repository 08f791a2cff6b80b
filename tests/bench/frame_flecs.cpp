// The frame in flecs: a cached query for each system, and a loop over each table.
#include "flecs_peer.h"
#include "frame_start.h"

namespace frame {
namespace {

using bench::flecs_query;
using bench::flecs_storage;

template <class... Extra>
struct empty_frame {
    bench::flecs_world<Position, Velocity, Spin, Thrust, Health, Slowed, Runner> world;
    World settings;
    std::array<ecs_table_t*, 3> tables{world.table<Position, Velocity, Extra...>(),
                                       world.table<Position, Velocity, Spin, Extra...>(),
                                       world.table<Position, Velocity, Spin, Thrust, Health, Extra...>()};
    flecs_query<Velocity> velocities = world.query<Velocity>();
    flecs_query<Velocity, const Thrust> pushed = world.query<Velocity, const Thrust>();
    flecs_query<Spin> spins = world.query<Spin>();
    flecs_query<Health> healths = world.query<Health>();
    flecs_query<Position, const Velocity> moving = world.query<Position, const Velocity>();
    flecs_query<Position> positions = world.query<Position>();

    ecs_entity_t create(std::uint32_t number) {
        return spawn<Extra...>(
            number, [&](const auto&... values) { return world.create(tables[kind_of(number)], values...); });
    }

    void step() {
        velocities.run<fall>(settings);
        pushed.run<push>(settings);
        velocities.run<drag>();
        spins.run<turn>(settings);
        healths.run<heal>(settings);
        moving.run<move>(settings);
        positions.run<confine>(settings);
    }

    double total() { return world.weigh<Position, Velocity, Spin, Health>(); }
};

struct on_flecs : empty_frame<> {
    std::vector<ecs_entity_t> created;

    on_flecs(history past, std::uint32_t count) {
        created = populate(count, [&](std::uint32_t number) {
            return past.piecemeal ? create_piecemeal(number) : create(number);
        });
        bench::destroy_share(created, past.percent_dead, [&](ecs_entity_t e) { world.destroy(e); });
        world.delete_empty_tables();
    }

    ecs_entity_t create_piecemeal(std::uint32_t number) {
        const ecs_entity_t e = ecs_new(world.raw());
        spawn(number, [&](const auto&... values) { (world.set(e, values), ...); });
        return e;
    }
};

struct with_turnover : on_flecs {
    turnover<ecs_entity_t> fate;

    explicit with_turnover(std::uint32_t count) : on_flecs{untouched, count} {}

    void step() {
        fate.replace(
            created, [&](ecs_entity_t e) { world.destroy(e); },
            [&](std::uint32_t number) { return create(number); });
        on_flecs::step();
    }
};

template <flecs_storage Storage>
struct with_status : empty_frame<Runner> {
    status_rota<ecs_entity_t> rota;
    // The status comes first, so that a sparse set of it can drive the query.
    flecs_query<> slowed = world.query<>({world.id<Slowed>(), world.id<Velocity>()});
    flecs_query<Velocity> hurried = world.query<Velocity>({world.id<Runner>()}, {world.id<Slowed>()});

    explicit with_status(std::uint32_t count) : rota{create_all(count)} {}

    std::vector<ecs_entity_t> create_all(std::uint32_t count) {
        world.store<Slowed>(Storage);
        return populate(count, [&](std::uint32_t number) {
            const ecs_entity_t e = create(number);
            world.prepare<Storage, Slowed>(e);
            return e;
        });
    }

    void step() {
        for (const ecs_entity_t e : rota.current()) {
            world.reset<Storage, Slowed>(e);
        }
        rota.advance();
        for (const ecs_entity_t e : rota.current()) {
            world.set<Storage>(e, Slowed{});
        }
        empty_frame::step();
        slowed.each_table(slow_table);
        hurried.run<hurry_match>();
    }

    // A sparse component has no column, and is fetched for each row.
    static void slow_table(const ecs_iter_t& it) {
        auto* const velocities = static_cast<Velocity*>(ecs_field_w_size(&it, sizeof(Velocity), 1));
        if constexpr (bench::is_in_tables(Storage)) {
            bench::packed_loop<slow>(static_cast<std::size_t>(it.count), nullptr, velocities,
                                     static_cast<const Slowed*>(ecs_field_w_size(&it, sizeof(Slowed), 0)));
        } else {
            for (std::int32_t row = 0; row < it.count; ++row) {
                slow(velocities[row],
                     *static_cast<const Slowed*>(ecs_field_at_w_size(&it, sizeof(Slowed), 0, row)));
            }
        }
    }
};

const bool registered = [] {
    using bench::sample_size;
    bench::check<on_flecs>(untouched.name, "flecs", untouched, sample_size);
    bench::check<with_turnover>("turnover/", "flecs", sample_size);
    for (const history past : lived_in) {
        bench::check<on_flecs>(past.name, "flecs", past, sample_size);
    }
    for (const unsigned exponent : size_exponents) {
        bench::add<on_flecs>(row_name(untouched.name, exponent) + "flecs", untouched, 1U << exponent);
    }
    for (const unsigned exponent : lived_in_exponents) {
        for (const history past : lived_in) {
            bench::add<on_flecs>(row_name(past.name, exponent) + "flecs", past, 1U << exponent);
        }
        bench::add<with_turnover>(row_name("turnover/", exponent) + "flecs", 1U << exponent);
    }
    bench::for_each_flecs_storage([]<flecs_storage Storage>(const std::string& name) {
        bench::check<with_status<Storage>>("status/", name, sample_size);
        bench::add<with_status<Storage>>("status/" + name, bench::million);
    });
    return true;
}();

}  // namespace
}  // namespace frame
