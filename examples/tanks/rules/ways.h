// Finds ways round what stops tanks. One search serves all the tanks that have the same goal.
#pragma once

#include <functional>
#include <queue>
#include <utility>

#include "terrain.h"

namespace tanks {

// Dijkstra's search, outwards from a goal and only as far as it has been asked. It crosses blocked tiles too,
// at a price above any way round, so a way that meets one has come as near as a tank can get.
class WaySearch {
public:
    WaySearch(const Terrain& terrain, int goal);

    // The tile after this one on the way to the goal. Negative at the goal.
    int next_after(const Terrain& terrain, int tile);

private:
    struct Visit {
        std::int64_t cost = INT64_MAX;
        int next = -1;
        bool is_settled = false;
    };
    using Candidate = std::pair<std::int64_t, int>;

    Visit& visit(int tile) { return visits_[static_cast<std::size_t>(tile)]; }
    void settle_one(const Terrain& terrain);

    std::vector<Visit> visits_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
};

// The latest searches. No result depends on which are kept, so they need not be saved.
class [[recs::resource(relaxed, saved = false)]] Ways {
public:
    // Puts detours before the first stop. One that cannot be reached is moved as near as a tank can get.
    void add_detours(const Terrain& terrain, Vec from, std::vector<Stop>& stops);

private:
    std::map<int, WaySearch> by_goal_;
    int width_ = 0;
};

}  // namespace tanks
