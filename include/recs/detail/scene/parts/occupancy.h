// Which slots are in use, and where there is room: see storage/occupancy.h.
#pragma once

#include "recs/detail/scene/parts/part.h"
#include "recs/detail/storage/occupancy.h"

namespace recs::detail {

struct occupancy_part : derived_part<occupancy_part> {
    static void rebuild(scene_tables tables) { rebuild_occupancy(tables); }
    static void shrink(scene_tables) {}
};

}  // namespace recs::detail
