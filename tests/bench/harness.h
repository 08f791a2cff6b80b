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

#include "report.h"

namespace bench {

inline constexpr std::uint32_t million = 1U << 20U;

// Times step() of a contender that is built from `arguments` on first use and then kept.
template <class Contender, class... Arguments>
bool add(const std::string& name, Arguments... arguments) {
    auto kept = std::make_shared<std::unique_ptr<Contender>>();
    benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
        if (!*kept) {
            *kept = std::make_unique<Contender>(arguments...);
        }
        Contender& contender = **kept;
        contender.step();  // Takes the cache back from whichever ran before.
        for ([[maybe_unused]] auto iteration : state) {
            contender.step();
            benchmark::ClobberMemory();
        }
    })->UseRealTime();
    return true;
}

// The total() of a new contender after a few steps.
template <class Contender, class... Arguments>
double outcome(Arguments... arguments) {
    const auto contender = std::make_unique<Contender>(arguments...);
    for (int step = 0; step < 5; ++step) {
        contender->step();
    }
    return contender->total();
}

// Compilers may fuse a multiply and an add in one loop and not in another, hence the tolerance.
inline void require_same(double ours, double theirs, const std::string& who) {
    require(ours != 0 && std::abs(ours - theirs) <= 1e-6 * std::abs(ours), who + " computes what recs does");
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

inline std::vector<std::uint32_t> shuffled(std::uint32_t count, unsigned seed = 1) {
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0U);
    std::shuffle(order.begin(), order.end(), std::mt19937{seed});
    return order;
}

inline double resident_megabytes() {
    double total = 0;
    double resident = 0;
    std::ifstream{"/proc/self/statm"} >> total >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

}  // namespace bench
