#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>

#include "recs/detail/base/buffer.h"
#include "recs/detail/scene/command_queue.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

// One call of a sweep's kernel: which of its systems to run, over which chunks.
struct task {
    std::size_t first_chunk = 0;
    std::size_t last_chunk = 0;
    unsigned active = 0;  // A bit for each system of the sweep.
    bool listed = false;  // Walk the cached lists, not the bitsets.
    flip_count* flip_counts = nullptr;
    command_queue* queues = nullptr;  // One for each system of the sweep.
};

using kernel = void (*)(std::byte* base, const task& work);

// A task for another thread, with private room for everything that tasks would otherwise share.
struct alignas(cache_line) lane {
    kernel run = nullptr;
    task work;
    task whole;  // The sweep's task, whose flip_counts and queues receive this lane's after the join.
    component_id first_flipped = 0;
    component_id last_flipped = 0;
    std::int64_t nanoseconds = 0;
    std::exception_ptr error;
    buffer<flip_count> flip_counts;
    command_queue queues[sweep_limit];
};

// Kept between ticks, so that the queues stay grown.
class lane_set {
public:
    lane_set() = default;
    lane_set(const lane_set&) = delete;
    lane_set& operator=(const lane_set&) = delete;
    ~lane_set() { delete[] lanes_; }

    lane* at_least(std::size_t count) {
        if (count > count_) {
            lane* const more = new (std::nothrow) lane[count];
            if (more == nullptr) {
                fail_out_of_memory("allocate", count * sizeof(lane));
            }
            delete[] lanes_;
            lanes_ = more;
            count_ = count;
        }
        return lanes_;
    }

private:
    lane* lanes_ = nullptr;
    std::size_t count_ = 0;
};

// How long a wave's work took, which decides whether threads are worth waking for it.
struct wave_cost {
    std::int64_t nanoseconds = 0;
    unsigned untimed_runs = 0;  // How many more may go by without reading the clock.
};

}  // namespace recs::detail
