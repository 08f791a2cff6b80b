#pragma once

#include <cstdint>

// <chrono> is slow to compile, and every user of a scene would pay for it.
#ifdef _WIN32
#include <chrono>
#else
#include <time.h>
#endif

namespace recs::detail {

inline std::int64_t now_nanoseconds() {
#ifdef _WIN32
    return std::chrono::nanoseconds{std::chrono::steady_clock::now().time_since_epoch()}.count();
#else
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return std::int64_t{now.tv_sec} * 1'000'000'000 + now.tv_nsec;
#endif
}

}  // namespace recs::detail
