// Which slots are in use, and where there is room: see storage/occupancy.h.
#pragma once

#include "recs/detail/scene/parts/part.h"
#include "recs/detail/storage/occupancy.h"

namespace recs::detail {

struct occupancy_part : derived_part<occupancy_part> {
    static constexpr table_name owned_tables[] = {
        &table_offsets::totals,         &table_offsets::uncreated,     &table_offsets::full_words,
        &table_offsets::occupied_words, &table_offsets::occupied_runs, &table_offsets::open_words};

    static void rebuild(scene_tables tables) { rebuild_occupancy(tables); }
    static void shrink(scene_tables) {}
};

}  // namespace recs::detail
