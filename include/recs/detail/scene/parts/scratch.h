// What a scene needs only while a call is under way, or only to be quick. No result depends on what it
// holds between calls.
#pragma once

#include <array>
#include <cstdint>

#include "recs/detail/base/buffer.h"
#include "recs/detail/base/object_list.h"
#include "recs/detail/base/object_pool.h"
#include "recs/detail/scene/command_queue.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/lookup.h"

namespace recs::detail {

// Defined in tick/lane.h, a layer above. The scene only keeps them from one tick to the next.
struct lane;

// How long a wave's work took, which decides whether threads are worth waking for it.
struct wave_cost {
    std::int64_t nanoseconds = 0;
    unsigned untimed_runs = 0;  // How many more may go by without reading the clock.
};

struct created_handle {
    entity provisional;
    entity real;
};

template <class Schema>
struct scratch_part : derived_part<scratch_part<Schema>> {
    bool ticking = false;
    bool in_hook = false;
    object_pool<lane> lanes;
    buffer<std::uint32_t> pass_generations;  // Of the slots that an observed pass began with.
    command_queue spare_queue;  // Always empty. Its room stands in for a queue that is being applied.
    buffer<created_handle> spare_created;  // The same for what its creates become.
    std::array<object_list, schema_extras<Schema>::output_count> outputs;  // Empty between sweeps.
    // By place among the holders of handles: see reached_holders.h.
    std::array<bool, schema_extras<Schema>::handle_holders::size> reached_whole{};
    // By the position of a wave's first system, with one more so that the array is never empty.
    wave_cost costs[schema<Schema>::system_count + 1];

    // A snapshot does not say where the handles of its queued creates are.
    void rebuild(scene_core<Schema> scene) {
        if (!scene.state().deferred.provisionals.empty()) {
            reached_whole.fill(true);
        }
    }

    static void shrink(scene_tables) {}
};

}  // namespace recs::detail
