// Every component's presence bits, values and leftover marks. It all lies in the tables.
#pragma once

#include "recs/detail/scene/parts/part.h"
#include "recs/detail/storage/column.h"
#include "recs/detail/storage/presence.h"

namespace recs::detail {

struct components_part {
    static constexpr table_name owned_tables[] = {&table_offsets::presence, &table_offsets::flip_counts,
                                                  &table_offsets::chunk_types, &table_offsets::leftover_types,
                                                  &table_offsets::leftover_counts};

    // init() has already reset them all, so that hooks ran while the rest of the scene stood.
    static void clear(scene_tables tables) {
        for (component_id c = 0; c != tables.layout->components; ++c) {
            column{tables, c}.put_defaults();
        }
    }

    static void shrink(scene_tables tables) {
        for (component_id c = 0; c != tables.layout->components; ++c) {
            column{tables, c}.shrink();
            shrink_presence(tables, c);
        }
    }

    class image;
    struct hasher;
    struct saver;
    class loader;
};

}  // namespace recs::detail
