// A lane is one thread's share of a sweep, with private room for all that tasks would otherwise share.
//
// That room is a list of outputs. Before the lane runs, each is opened, which points the task at it.
// After the join each is merged into the scene, lane by lane in the order of slots, which leaves it
// empty. The result is then the same however the sweep was divided.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>

#include "recs/detail/base/buffer.h"
#include "recs/detail/base/object_pool.h"
#include "recs/detail/schema/schema.h"
#include "recs/detail/tick/task.h"

namespace recs::detail {

class flip_count_output {
public:
    void open(task& work, const sweep_job& job) {
        // It keeps the counts of two lanes off one cache line.
        constexpr std::size_t padding = cache_line / sizeof(flip_count);
        const std::size_t needed = job.last_flipped == 0 ? 0 : job.last_flipped + padding;
        while (counts_.size() < needed) {
            *counts_.extend(1) = {};
        }
        work.flip_counts = counts_.data();
    }

    void merge(const sweep_job& job) {
        for (component_id c = job.first_flipped; c < job.last_flipped; ++c) {
            job.whole.flip_counts[c].sets += std::exchange(counts_[c].sets, 0U);
            job.whole.flip_counts[c].resets += std::exchange(counts_[c].resets, 0U);
        }
    }

private:
    buffer<flip_count> counts_;
};

class command_output {
public:
    // A merge that ran out of memory left commands here, of a tick that has been abandoned.
    void open(task& work, const sweep_job& job) {
        for (command_queue& queue : queues_) {
            queue.clear();
        }
        for (std::size_t i = 0; job.whole.queues != nullptr && i < job.systems; ++i) {
            queues_[i].provisionals = job.whole.queues[i].provisionals;
        }
        work.queues = queues_;
    }

    void merge(const sweep_job& job) {
        for (std::size_t i = 0; i < sweep_limit; ++i) {
            if (!queues_[i].empty()) {
                provisional_range& whole = job.whole.queues[i].provisionals;
                if (queues_[i].provisionals.next - whole.first > whole.next - whole.first) {
                    whole.next = queues_[i].provisionals.next;
                }
                job.whole.queues[i].take_from(queues_[i]);
            }
        }
    }

private:
    command_queue queues_[sweep_limit];
};

// Events, and parts of resources.
class object_output {
public:
    RECS_NOINLINE void open(task& work, const sweep_job& job) {
        // One more keeps the lists of two lanes off one cache line.
        work.outputs = lists_ = room_.at_least(job.outputs == 0 ? 0 : job.outputs + 1);
        // An exception may have left one with the objects of another job, or only with their type.
        for (std::size_t i = 0; i < job.outputs; ++i) {
            lists_[i].clear();
        }
    }

    RECS_NOINLINE void merge(const sweep_job& job) {
        for (std::size_t i = 0; i < job.outputs; ++i) {
            job.whole.outputs[i].take_from(lists_[i]);
        }
    }

private:
    object_pool<object_list> room_;
    object_list* lists_ = nullptr;
};

template <class... Outputs>
struct output_list : Outputs... {
    void open(task& work, const sweep_job& job) { (Outputs::open(work, job), ...); }
    void merge(const sweep_job& job) { (Outputs::merge(job), ...); }
};

struct alignas(cache_line) lane {
    const sweep_job* job = nullptr;  // Until the join.
    task work;
    std::int64_t nanoseconds = 0;
    std::exception_ptr error;
    // The counts come first, because merging them cannot fail.
    output_list<flip_count_output, object_output, command_output> outputs;

    // It then reaches to the end of the job.
    void open(const sweep_job& whole_job, std::size_t first_chunk) {
        job = &whole_job;
        work = whole_job.whole;
        work.first_chunk = first_chunk;
        outputs.open(work, whole_job);
    }
};

}  // namespace recs::detail
