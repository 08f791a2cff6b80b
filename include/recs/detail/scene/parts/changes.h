// What each watching system has yet to see, which lies in the tables, and the values that are out on loan.
#pragma once

#include <array>
#include <cstdint>

#include "recs/detail/scene/loans.h"
#include "recs/detail/scene/parts/part.h"

namespace recs::detail {

// The other records are there too. Links answer for theirs, and no result depends on the rest between calls.
struct record_tables {
    static constexpr table_name owned_tables[] = {&table_offsets::records};

    static void shrink(scene_tables) {}
};

struct no_changes_part : record_tables, derived_part<no_changes_part> {
    static void rebuild(scene_tables) {}
};

template <class Schema>
struct changes_part : record_tables {
    std::array<object_list, schema_extras<Schema>::compared_types::size> loan_lists;

    static void clear_watches(scene_tables tables) {
        for (std::uint32_t i = 0; i != tables.layout->watch_count; ++i) {
            record{tables, i}.clear();
        }
    }

    static void clear(scene_core<Schema> scene) {
        loans{scene}.cancel();
        clear_watches(scene);
    }

    class image;
    using hasher = not_hashed;  // So that a peer which draws agrees with one that does not.
    struct saver;
    class loader;
};

}  // namespace recs::detail
