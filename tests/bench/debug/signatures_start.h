// What the contenders in a debug build share.
#pragma once

#include "frame_start.h"
#include "signatures.h"

static_assert(RECS_CHECKS, "a debug build is measured with its checks");

namespace BENCH_TWIN signatures {

inline constexpr std::uint32_t entities = 1U << 14U;

// Fewer than other benchmarks check, because every tick is slow here.
inline constexpr std::uint32_t sample_size = 5'000;

inline constexpr frame::history histories[] = {{"new/"}, frame::few_died, frame::half_died};

inline std::string row_name(const std::string& work, frame::history past) {
    return work + "/" + past.name;
}

// Indices and handles are left out, since the peer's differ.
inline double weight(const Position& position) {
    return double{position.x} + position.y;
}
inline double weight(const Drift& drift) {
    return double{drift.x} + drift.y;
}
inline double weight(const Numbered& numbered) {
    return numbered.x;
}
inline double weight(const Named& named) {
    return named.x;
}
inline double weight(const Heading& heading) {
    return double{heading.x} + heading.y;
}

}  // namespace BENCH_TWIN signatures
