// What the benchmarks share.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <memory>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include "batches.h"
#include "report.h"

namespace bench {

inline constexpr std::uint32_t million = 1U << 20U;

// Entities in a result check: a few runs of slots for each kind.
inline constexpr std::uint32_t sample_size = 20'000;

// The ticks that a packed scene gets before it is timed.
inline constexpr int settling_ticks = 128;

// Times step() of a contender that is built from `arguments` on first use, and kept until its batch ends.
template <class Contender, class... Arguments>
bool add(const std::string& name, Arguments... arguments) {
    return add_timing(name, [=, kept = std::shared_ptr<Contender>{}](benchmark::State& state) mutable {
        if (!kept) {
            kept = std::make_shared<Contender>(arguments...);
        }
        Contender& contender = *kept;
        contender.step();  // Takes the cache back from whichever ran before.
        for ([[maybe_unused]] auto iteration : state) {
            contender.step();
            benchmark::ClobberMemory();
        }
    });
}

// The total() of a new contender after some steps.
template <class Contender, int Steps = 5, class... Arguments>
double outcome(Arguments... arguments) {
    const auto contender = std::make_unique<Contender>(arguments...);
    for (int step = 0; step < Steps; ++step) {
        contender->step();
    }
    return contender->total();
}

// Compilers may fuse a multiply and an add in one loop and not in another, hence the tolerance.
inline void require_same(double ours, double theirs, const std::string& who) {
    require(ours != 0 && std::abs(ours - theirs) <= 1e-6 * std::abs(ours),
            who + " computes what the others do");
}

// Holds all the contenders of a row to one result, on a sample small enough to tick until it is packed.
template <class Contender, class... Arguments>
void check(const std::string& row, const std::string& who, Arguments... sample) {
    const double total = outcome<Contender, settling_ticks + 5>(sample...);
    require_same(first_result(row, total), total, row + who);
}

// A system as one would write it by hand: a loop over arrays that are known not to overlap.
template <auto System, class Resource, class... Cs>
[[gnu::noinline]] void packed_loop(std::size_t count, const Resource resource, Cs* __restrict... columns) {
    for (std::size_t i = 0; i < count; ++i) {
        if constexpr (std::is_invocable_v<decltype(System), Cs&...>) {
            System(columns[i]...);
        } else {
            System(columns[i]..., resource);
        }
    }
}

template <class Range, class Weight>
double sum_of(const Range& values, Weight weight) {
    return std::accumulate(values.begin(), values.end(), 0.0,
                           [&](double sum, const auto& value) { return sum + weight(value); });
}

// The sum of weight(value) over these ranges.
template <class... Columns>
double sum_of_weights(const Columns&... columns) {
    return (sum_of(columns, [](const auto& value) { return weight(value); }) + ...);
}

inline std::vector<std::uint32_t> shuffled(std::uint32_t count, unsigned seed = 1) {
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0U);
    std::shuffle(order.begin(), order.end(), std::mt19937{seed});
    return order;
}

// For each of `count` entities, whether it is among a random `percent` of them.
inline std::vector<bool> random_share(std::uint32_t count, std::uint32_t percent) {
    std::vector<bool> chosen;
    for (const std::uint32_t rank : shuffled(count)) {
        chosen.push_back(rank < std::uint64_t{count} * percent / 100);
    }
    return chosen;
}

// Calls destroy(handle) for a random `percent`, which is the same for every contender.
template <class Handle, class Destroy>
void destroy_share(const std::vector<Handle>& created, std::uint32_t percent, Destroy destroy) {
    if (percent == 0) {
        return;
    }
    const std::vector<std::uint32_t> order = shuffled(static_cast<std::uint32_t>(created.size()), 4);
    for (std::size_t i = 0; i < created.size() * percent / 100; ++i) {
        destroy(created[order[i]]);
    }
}

inline double resident_megabytes() {
    double total = 0;
    double resident = 0;
    std::ifstream{"/proc/self/statm"} >> total >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

}  // namespace bench
