#include "schedule/graph.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace recs::gen::schedule {
namespace {

constexpr std::size_t word_bits = 64;

bool holds(const std::vector<std::uint64_t>& set, std::size_t node) {
    return (set[node / word_bits] >> node % word_bits & 1U) != 0;
}

void add_to(std::vector<std::uint64_t>& set, const std::vector<std::uint64_t>& more) {
    for (std::size_t i = 0; i < set.size(); ++i) {
        set[i] |= more[i];
    }
}

std::vector<std::size_t> shortest_cycle_through(const graph& waits, std::size_t start) {
    std::vector<std::optional<std::size_t>> reached_from(waits.size());
    std::vector<std::size_t> queue{start};
    for (std::size_t head = 0; !reached_from[start]; ++head) {
        const std::size_t node = queue[head];
        for (const std::size_t next : waits[node]) {
            if (!reached_from[next]) {
                reached_from[next] = node;
                queue.push_back(next);
            }
        }
    }
    std::vector<std::size_t> cycle{*reached_from[start]};
    while (cycle.back() != start) {
        cycle.push_back(*reached_from[cycle.back()]);
    }
    std::reverse(cycle.begin(), cycle.end());
    return cycle;
}

}  // namespace

std::vector<std::optional<std::size_t>> depths(const graph& waits) {
    graph awaited_by(waits.size());
    std::vector<std::size_t> unmet(waits.size());
    std::vector<std::size_t> ready;
    for (std::size_t node = 0; node < waits.size(); ++node) {
        unmet[node] = waits[node].size();
        for (const std::size_t awaited : waits[node]) {
            awaited_by[awaited].push_back(node);
        }
        if (unmet[node] == 0) {
            ready.push_back(node);
        }
    }
    std::vector<std::optional<std::size_t>> result(waits.size());
    for (std::size_t depth = 0; !ready.empty(); ++depth) {
        std::vector<std::size_t> next;
        for (const std::size_t node : ready) {
            result[node] = depth;
            for (const std::size_t waiter : awaited_by[node]) {
                if (--unmet[waiter] == 0) {
                    next.push_back(waiter);
                }
            }
        }
        ready = std::move(next);
    }
    return result;
}

std::vector<std::size_t> find_cycle(const graph& waits) {
    const auto depth = depths(waits);
    const auto stuck = [&](std::size_t node) { return !depth[node]; };
    auto node = static_cast<std::size_t>(std::find(depth.begin(), depth.end(), std::nullopt) - depth.begin());
    if (node == waits.size()) {
        return {};
    }
    // Every stuck node waits for another, so following them must come round.
    for (std::vector<bool> seen(waits.size()); !seen[node];) {
        seen[node] = true;
        node = *std::find_if(waits[node].begin(), waits[node].end(), stuck);
    }
    std::vector<std::size_t> cycle = shortest_cycle_through(waits, node);
    std::rotate(cycle.begin(), std::min_element(cycle.begin(), cycle.end()), cycle.end());
    return cycle;
}

reachability::reachability(const graph& waits)
    : rows_(waits.size(), std::vector<std::uint64_t>((waits.size() + word_bits - 1) / word_bits)) {
    const auto depth = depths(waits);
    std::vector<std::size_t> order(waits.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return depth[a] < depth[b]; });
    for (const std::size_t node : order) {
        for (const std::size_t awaited : waits[node]) {
            add_to(rows_[node], rows_[awaited]);
            rows_[node][awaited / word_bits] |= std::uint64_t{1} << awaited % word_bits;
        }
    }
}

bool reachability::waits_for(std::size_t waiter, std::size_t awaited) const {
    return holds(rows_[waiter], awaited);
}

graph without_implied_edges(const graph& waits) {
    const reachability paths{waits};
    const auto depth = depths(waits);
    graph kept(waits.size());
    for (std::size_t node = 0; node < waits.size(); ++node) {
        std::vector<std::uint64_t> implied(paths.rows_[node].size());
        for (const std::size_t awaited : waits[node]) {
            add_to(implied, paths.rows_[awaited]);
        }
        for (const std::size_t awaited : waits[node]) {
            if (!holds(implied, awaited)) {
                kept[node].push_back(awaited);
            }
        }
        std::ranges::sort(kept[node], std::greater{},
                          [&](std::size_t id) { return std::pair{*depth[id], id}; });
    }
    return kept;
}

}  // namespace recs::gen::schedule
