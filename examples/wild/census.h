// How many there are of each species, and were.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace wild {

// Plants, grazers and predators.
using Counts = std::array<std::uint32_t, 3>;

struct Census {
    static constexpr std::size_t ticks_between_samples = 8;
    static constexpr std::size_t most_samples = 500;

    std::size_t ticks = 0;
    Counts now{};
    Counts fewest{UINT32_MAX, UINT32_MAX, UINT32_MAX};
    std::deque<Counts> samples;

    void record(const Counts& counts) {
        now = counts;
        for (std::size_t species = 0; species < counts.size(); ++species) {
            fewest[species] = std::min(fewest[species], counts[species]);
        }
        if (ticks++ % ticks_between_samples == 0) {
            samples.push_back(counts);
        }
        if (samples.size() > most_samples) {
            samples.pop_front();
        }
    }
};

}  // namespace wild
