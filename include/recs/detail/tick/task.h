// One call of a sweep's kernel.
#pragma once

#include <cstddef>

#include "recs/detail/base/object_list.h"
#include "recs/detail/scene/command_queue.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

// Which of the sweep's systems to run, over which chunks, and where their output goes.
struct task {
    std::size_t first_chunk = 0;
    std::size_t last_chunk = 0;
    unsigned active = 0;  // A bit for each system of the sweep.
    bool listed = false;  // Walk the cached lists, not the bitsets.
    flip_count* flip_counts = nullptr;
    command_queue* queues = nullptr;  // One for each system of the sweep, if any of them takes commands.
    object_list* outputs = nullptr;   // One for each send and reduce of the sweep.
    unsigned running = 0;             // The systems whose conditions hold, with matches or without.
    // Of a pass through a tree, which takes one step for each round.
    index first_step = 0;
    index last_step = deep_round + 1;
};

using kernel = void (*)(std::byte* base, const task& work);

// A sweep, as far as running it on threads needs to know.
struct sweep_job {
    kernel run;
    word (*candidate_chunks)(std::byte* base, unsigned active, std::size_t region);
    task whole;  // All of it as one task, whose output goes to the scene.
    bool divisible;
    std::size_t systems;
    std::size_t outputs;
    // Its results can flip only the components in [first_flipped, last_flipped).
    component_id first_flipped = no_parent;
    component_id last_flipped = 0;
};

}  // namespace recs::detail
