// The frame's rows, and the frame as one hand-written loop for each system and kind over packed arrays.
#include "frame_start.h"

namespace frame {
namespace {

using bench::goal;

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

    on_packed_arrays(history past, std::uint32_t count) {
        const std::vector<std::uint32_t> numbers =
            populate(count, [](std::uint32_t number) { return number; });
        std::vector<bool> dead(count);
        bench::destroy_share(numbers, past.percent_dead, [&](std::uint32_t number) { dead[number] = true; });
        for (const std::uint32_t number : numbers) {
            if (!dead[number]) {
                spawn(number, [&](Position position, Velocity velocity, auto...) {
                    tables[kind_of(number)].positions.push_back(position);
                    tables[kind_of(number)].velocities.push_back(velocity);
                });
            }
        }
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
            return bench::sum_of_weights(one.positions, one.velocities, one.spins, one.healths);
        });
    }
};

std::string sized(const std::string& title, unsigned exponent) {
    return title + ", 2^" + std::to_string(exponent);
}

void add_untouched(unsigned exponent) {
    const std::string row = row_name(untouched.name, exponent);
    const std::string title = sized("Frame", exponent);
    const bool small = exponent < 20;
    const bool headline = exponent == 20;
    bench::add<on_packed_arrays>(row + "hand_loops", untouched, 1U << exponent);
    bench::compare_schemas(title, row, {row + "hand_loops"}, goal::time_at_most,
                           small      ? 1.1
                           : headline ? 0.7
                                      : 0,
                           0);
    bench::compare_schemas(title, row, {row + "flecs"});
    bench::compare({{title,
                     row + "recs",
                     {row + "entt_view", row + "entt_group"},
                     goal::times_faster,
                     headline ? 5.0 : 0},
                    {title + ", packed schema", row + "packed_schema", {row + "recs"}},
                    {title + ", two threads",
                     row + "two_threads",
                     {row + "recs"},
                     small ? goal::time_at_most : goal::times_faster,
                     small      ? 1.1
                     : headline ? 1.4
                                : 0}});
}

void add_lived_in(const std::string& title, history past, unsigned exponent, double default_target = 0) {
    const std::string row = row_name(past.name, exponent);
    bench::add<on_packed_arrays>(row + "hand_loops", past, 1U << exponent);
    bench::compare_schemas(sized(title, exponent), row, {row + "hand_loops"}, goal::time_at_most,
                           default_target, exponent == 20 ? 0.7 : 1);
    bench::compare_schemas(sized(title, exponent), row, {row + "flecs"});
}

const bool registered = [] {
    bench::check<on_packed_arrays>(untouched.name, "hand_loops", untouched, bench::sample_size);
    for (const history past : lived_in) {
        bench::check<on_packed_arrays>(past.name, "hand_loops", past, bench::sample_size);
    }
    for (const unsigned exponent : size_exponents) {
        add_untouched(exponent);
    }
    for (const unsigned exponent : lived_in_exponents) {
        add_lived_in("Frame after a random 5% died", few_died, exponent, exponent == 20 ? 1 : 2);
        add_lived_in("Frame after a random half died", half_died, exponent);
        add_lived_in("Frame made by `create()` and `set`", create_then_set, exponent);
        const std::string row = row_name("turnover/", exponent);
        bench::compare_schemas(sized("Frame with 1% dying and 1% born each tick", exponent), row,
                               {row + "flecs"}, goal::time_at_most, 0.7, 0.7);
    }
    const std::string status = "Frame with a status on a new 5% each tick";
    bench::compare_schemas(status, "status/", bench::peers_of("status/"), goal::times_faster, 5, 0);
    return bench::compare(
        {{status + ", packed schema", "status/packed_schema", {"status/recs"}, goal::time_at_most, 1.15}});
}();

}  // namespace
}  // namespace frame
