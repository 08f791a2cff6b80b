// Random numbers as flat data. They are the same on every platform, and a component or resource can
// hold the generator, so pure systems may draw from it and a snapshot rewinds it.
#pragma once

#include <cstdint>

namespace showcase {

struct Random {
    std::uint64_t state = 0;
};

// SplitMix64.
inline std::uint64_t next(Random& random) {
    std::uint64_t bits = random.state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

// One of many unrelated streams of a seed, such as one for each entity.
inline Random stream(std::uint64_t seed, std::uint64_t number) {
    Random scrambled{seed};
    Random chosen{next(scrambled) ^ number};
    return {next(chosen)};
}

inline float uniform(Random& random, float low = 0, float high = 1) {
    return low + (high - low) * static_cast<float>(next(random) >> 40U) * 0x1p-24F;
}

inline bool chance(Random& random, float probability) {
    return uniform(random) < probability;
}

}  // namespace showcase
