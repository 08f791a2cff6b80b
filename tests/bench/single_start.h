#pragma once

#include "harness.h"
#include "single.h"

namespace single {

// Every entity has a position, and a random `percent` of them a velocity.
struct match_rate {
    const char* name;
    std::uint32_t percent;

    [[nodiscard]] std::uint32_t matches() const { return bench::million * percent / 100; }

    [[nodiscard]] std::vector<bool> movers() const {
        std::vector<bool> moves;
        for (const std::uint32_t rank : bench::shuffled(bench::million)) {
            moves.push_back(rank < matches());
        }
        return moves;
    }

    // The sum of all coordinates after the steps of bench::outcome.
    [[nodiscard]] double expected_total() const { return matches() * 5 * 0.75; }
};

inline double weight(const Position& position) {
    return double{position.x} + position.y;
}

inline constexpr match_rate match_rates[] = {{"all_match/", 100}, {"half_match/", 50}, {"rare_match/", 1}};

// Removing and adding alternates between two orders. With one, a packed storage would end up sorted
// by it, and the next step would not be random.
template <class Target>
std::vector<Target> reshuffled(std::vector<Target> targets) {
    std::shuffle(targets.begin(), targets.end(), std::mt19937{3});
    return targets;
}

}  // namespace single
