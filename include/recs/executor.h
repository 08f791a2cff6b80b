#pragma once
#include "recs/detail/base/macros_begin.h"

#include <concepts>
#include <cstddef>

#include "recs/detail/base/linkage.h"

namespace recs {
namespace detail {

struct example_task {
    void operator()(std::size_t) const noexcept {}
};

}  // namespace detail

// What scene::run needs from a job system.
//
//   concurrency()        how many tasks can run at once
//   parallel_for(n, f)   calls f(0) to f(n - 1), each once, on any threads in any order, and returns
//                        when all have; f never throws
//
// An executor may also have min_parallel_nanoseconds(): work that takes less stays on the caller.
template <class Executor>
concept executor = requires(Executor& e, std::size_t n, detail::example_task f) {
    { e.concurrency() } -> std::convertible_to<std::size_t>;
    e.parallel_for(n, f);
};

// Several times what it costs to hand work to a thread that is awake.
RECS_PER_LIBRARY inline constexpr long default_min_parallel_nanoseconds = 40'000;

}  // namespace recs

#include "recs/detail/base/macros_end.h"
