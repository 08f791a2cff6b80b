// Directed graphs over 0..n-1. An entry lists the nodes that its node waits for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace recs::gen::schedule {

using graph = std::vector<std::vector<std::size_t>>;

// One more than the highest depth that a node waits for. Empty for a node in or behind a cycle.
std::vector<std::optional<std::size_t>> depths(const graph& waits);

// A cycle in which each node waits for the next and the last for the first, starting at its lowest
// node. It is the shortest through one of its nodes. Empty when there is none.
std::vector<std::size_t> find_cycle(const graph& waits);

// Who waits for whom through any path, in a graph without cycles.
class reachability {
public:
    explicit reachability(const graph& waits);

    [[nodiscard]] bool waits_for(std::size_t waiter, std::size_t awaited) const;

private:
    friend graph without_implied_edges(const graph& waits);

    std::vector<std::vector<std::uint64_t>> rows_;
};

// The edges of a graph without cycles that no path of other edges implies, deepest and then highest first.
graph without_implied_edges(const graph& waits);

}  // namespace recs::gen::schedule
