// The entities that every contender starts the frame with.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "frame.h"
#include "harness.h"

namespace frame {

enum kind : std::uint8_t { spark, rock, ship };

// Calls add(kind, position, velocity) for each entity, with the kinds in random order.
template <class Add>
void populate(std::uint32_t count, Add add) {
    for (const std::uint32_t number : bench::shuffled(count)) {
        const auto place = static_cast<float>(number % 1003);
        add(static_cast<kind>(number % 3), Position{place, 1003 - place}, Velocity{place / 8, 20});
    }
}

// Ten disjoint random twentieths of the entities, by order of creation. Each tick one loses the
// status and the next gains it.
template <class Handle>
class status_rota {
public:
    status_rota() = default;

    explicit status_rota(const std::vector<Handle>& created) {
        const std::vector<std::uint32_t> order =
            bench::shuffled(static_cast<std::uint32_t>(created.size()), 2);
        for (std::size_t i = 0; i < created.size() / 2; ++i) {
            turns_[i % turns_.size()].push_back(created[order[i]]);
        }
    }

    [[nodiscard]] const std::vector<Handle>& current() const { return turns_[turn_]; }
    void advance() { turn_ = (turn_ + 1) % turns_.size(); }

private:
    std::array<std::vector<Handle>, 10> turns_;
    std::size_t turn_ = 0;
};

inline double weight(const Position& position) {
    return double{position.x} + position.y;
}
inline double weight(const Velocity& velocity) {
    return double{velocity.x} + velocity.y;
}
inline double weight(const Spin& spin) {
    return 100.0 * spin.angle;
}
inline double weight(const Health& health) {
    return double{health.points} + health.shield;
}

template <class... Columns>
double weigh(const Columns&... columns) {
    return (bench::sum_of(columns, [](const auto& value) { return weight(value); }) + ...);
}

// What recs computes, for the peers to be held to.
double expected_total(std::uint32_t count, bool status);

inline constexpr unsigned size_exponents[] = {10, 14, 20, 23};

}  // namespace frame
