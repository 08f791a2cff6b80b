// What the contenders that send events share.
#pragma once

#include "events.recs.h"
#include "harness.h"

namespace events {

inline constexpr std::uint32_t hits = 100'000;

// Which entity each missile is aimed at. Some are aimed at the same.
inline std::vector<std::uint32_t> random_targets(std::uint32_t entities, std::uint32_t missiles) {
    std::mt19937 random{1};
    std::vector<std::uint32_t> targets(missiles);
    std::generate(targets.begin(), targets.end(),
                  [&] { return static_cast<std::uint32_t>(random() % entities); });
    return targets;
}

template <class Contender>
bool add_contender(const std::string& who) {
    bench::check<Contender>("events/", who, bench::sample_size, bench::sample_size / 10);
    return bench::add<Contender>("events/" + who, bench::million, hits);
}

}  // namespace events
