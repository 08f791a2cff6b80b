// The frame as one hand-written loop for each system and kind, over packed arrays.
#pragma once

#include "frame_start.h"

namespace frame {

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

}  // namespace frame
