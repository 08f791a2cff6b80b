// The frame in recs, and as one loop for each system and kind over packed arrays.
#include "frame.recs.h"
#include "frame_start.h"
#include "recs/thread_pool.h"

namespace frame {
namespace {

struct on_recs {
    recs::scene<Schema> scene;
    std::vector<recs::entity> created;

    explicit on_recs(std::uint32_t count) {
        populate(count, [&](kind made, Position position, Velocity velocity) {
            created.push_back(made == spark  ? scene.create(position, velocity)
                              : made == rock ? scene.create(position, velocity, Spin{})
                                             : scene.create(position, velocity, Spin{}, Thrust{}, Health{}));
        });
    }

    void step() { scene.run(); }

    template <class C>
    double sum() {
        double result = 0;
        scene.view<const C>().each([&](const C& value) { result += weight(value); });
        return result;
    }

    double total() { return sum<Position>() + sum<Velocity>() + sum<Spin>() + sum<Health>(); }
};

struct on_two_threads : on_recs {
    recs::thread_pool pool{2};

    using on_recs::on_recs;
    void step() { scene.run(pool); }
};

struct with_status : on_recs {
    status_rota<recs::entity> rota{created};

    using on_recs::on_recs;

    void step() {
        scene.reset<Slowed>(rota.current());
        rota.advance();
        scene.set<Slowed>(rota.current(), Slowed{});
        scene.run();
    }
};

struct on_packed_arrays {
    struct table {
        std::vector<Position> positions;
        std::vector<Velocity> velocities;
        std::vector<Spin> spins;
        std::vector<Thrust> thrusts;
        std::vector<Health> healths;
    };

    std::array<table, 3> tables;
    World world;

    explicit on_packed_arrays(std::uint32_t count) {
        populate(count, [&](kind made, Position position, Velocity velocity) {
            tables[made].positions.push_back(position);
            tables[made].velocities.push_back(velocity);
        });
        tables[rock].spins.resize(tables[rock].positions.size());
        tables[ship].spins.resize(tables[ship].positions.size());
        tables[ship].thrusts.resize(tables[ship].positions.size());
        tables[ship].healths.resize(tables[ship].positions.size());
    }

    template <auto System, class... Columns>
    void sweep(kind first, Columns... columns) {
        for (std::size_t k = first; k < tables.size(); ++k) {
            bench::packed_loop<System>(tables[k].positions.size(), world, (tables[k].*columns).data()...);
        }
    }

    void step() {
        sweep<fall>(spark, &table::velocities);
        sweep<push>(ship, &table::velocities, &table::thrusts);
        sweep<drag>(spark, &table::velocities);
        sweep<turn>(rock, &table::spins);
        sweep<heal>(ship, &table::healths);
        sweep<move>(spark, &table::positions, &table::velocities);
        sweep<confine>(spark, &table::positions);
    }

    [[nodiscard]] double total() const {
        return bench::sum_of(tables, [](const table& one) {
            return weigh(one.positions, one.velocities, one.spins, one.healths);
        });
    }
};

struct compute_heavy {
    recs::scene<heavy::Schema> scene;
    recs::thread_pool pool;

    explicit compute_heavy(std::size_t threads) : pool{threads} {
        while (scene.create<heavy::Body, heavy::Field>() != recs::null) {
        }
    }

    void step() { scene.run(pool); }
};

const bool registered = [] {
    using bench::goal;
    constexpr std::uint32_t sample = 50'000;
    bench::require_same(expected_total(sample, false), bench::outcome<on_packed_arrays>(sample),
                        "the packed frame");
    bench::require_same(expected_total(sample, false), bench::outcome<on_two_threads>(sample), "the pool");
    for (const unsigned exponent : size_exponents) {
        const std::string name = "frame/" + std::to_string(exponent) + "/";
        const std::string title = "Frame, 2^" + std::to_string(exponent);
        const bool small = exponent < 20;
        const bool headline = exponent == 20;
        bench::add<on_recs>(name + "recs", 1U << exponent);
        bench::add<on_two_threads>(name + "two_threads", 1U << exponent);
        bench::add<on_packed_arrays>(name + "packed", 1U << exponent);
        bench::compare({{title,
                         name + "recs",
                         {name + "packed"},
                         goal::time_at_most,
                         small      ? 1.1
                         : headline ? 0.7
                                    : 0},
                        {title,
                         name + "recs",
                         {name + "entt_view", name + "entt_group"},
                         goal::times_faster,
                         headline ? 5.0 : 0},
                        {title + ", two threads",
                         name + "two_threads",
                         {name + "recs"},
                         small ? goal::time_at_most : goal::times_faster,
                         small      ? 1.1
                         : headline ? 1.4
                                    : 0}});
    }
    bench::add<with_status>("status/recs", bench::million);
    bench::add<compute_heavy>("heavy/recs", 1U);
    bench::add<compute_heavy>("heavy/two_threads", 2U);
    return bench::compare(
        {{"Compute-heavy frame, two threads", "heavy/two_threads", {"heavy/recs"}, goal::times_faster, 1.8},
         {"Frame with a status on a new 5% each tick",
          "status/recs",
          {"status/entt_view", "status/entt_group"},
          goal::times_faster,
          5}});
}();

}  // namespace

double expected_total(std::uint32_t count, bool status) {
    return status ? bench::outcome<with_status>(count) : bench::outcome<on_recs>(count);
}

}  // namespace frame
