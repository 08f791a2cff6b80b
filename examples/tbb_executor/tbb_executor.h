// Runs a scene's work on oneTBB. Any other job system needs the same two functions.
#pragma once

#include <cstddef>

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "recs/executor.h"

struct tbb_executor {
    tbb::task_arena& arena;

    [[nodiscard]] std::size_t concurrency() const {
        return static_cast<std::size_t>(arena.max_concurrency());
    }

    template <class Task>
    void parallel_for(std::size_t count, const Task& task) const {
        arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, task); });
    }
};

static_assert(recs::executor<tbb_executor>);
