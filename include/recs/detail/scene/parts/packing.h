// The order of a packed scene, and how far its sorting has got. Any other scene has none.
#pragma once

#include <cstddef>
#include <utility>

#include "recs/detail/packing/packer.h"
#include "recs/detail/scene/parts/part.h"

namespace recs::detail {

struct packing_tables {
    static constexpr table_name owned_tables[] = {&table_offsets::order_by_index,
                                                  &table_offsets::order_by_slot, &table_offsets::packing,
                                                  &table_offsets::births_and_deaths};

    // The order outlives its entities, as their generations do.
    static void shrink(scene_tables) {}
};

struct no_packing_part : packing_tables, derived_part<no_packing_part> {
    static void rebuild(scene_tables) {}
};

struct packing_part : packing_tables {
    packer packing;

    // Every slot is free by now, so only its generation goes back with its index.
    void clear(scene_tables tables) {
        const order places{tables};
        std::uint32_t* const generations = slots{tables}.generations();
        places.for_each_moved_word([&](std::size_t w, word moved) {
            for_each_bit(moved, w, [&](std::size_t slot) {
                for (std::size_t home = 0; (home = places.index_of(slot)) != slot;) {
                    std::swap(generations[slot], generations[home]);
                    places.swap(slot, home);
                }
            });
        });
        forget_progress(tables);
    }

    void forget_progress(scene_tables tables) {
        packing.now = {};
        tables.births_and_deaths() = 0;
        for (component_id c = 0; c != tables.layout->components; ++c) {
            tables.packing_of(c) = {.ignored = tables.flip_counts()[c]};
        }
    }

    class image;
    struct hasher;
    struct saver;
    class loader;
};

}  // namespace recs::detail
