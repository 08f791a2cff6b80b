// A* over the tiles.
#include "terrain.h"

#include <functional>
#include <limits>
#include <queue>
#include <utility>

namespace tanks {
namespace {

struct Visit {
    float cost = std::numeric_limits<float>::max();
    int came_from = -1;
    bool is_settled = false;
};

// A tank cannot squeeze between two corners.
bool can_step(const Terrain& terrain, int x, int y, int to_x, int to_y) {
    return lets_tanks_by(terrain.at(to_x, to_y)) &&
           (x == to_x || y == to_y ||
            (lets_tanks_by(terrain.at(x, to_y)) && lets_tanks_by(terrain.at(to_x, y))));
}

}  // namespace

void find_way(const Terrain& terrain, Vec from, std::vector<Stop>& stops) {
    const int width = terrain.width();
    const auto tile_at = [&](Vec place) {
        return std::clamp(terrain.tile_number(place.y), 0, terrain.height() - 1) * width +
               std::clamp(terrain.tile_number(place.x), 0, width - 1);
    };
    const auto centre = [&](int tile) { return terrain.centre_of(tile % width, tile / width); };
    Vec& goal = stops.front().at;
    const int first = tile_at(from);
    const int last = tile_at(goal);

    std::vector<Visit> visits(terrain.rows.size() * terrain.rows.front().size());
    const auto visit = [&](int tile) -> Visit& { return visits[static_cast<std::size_t>(tile)]; };
    using Candidate = std::pair<float, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    visit(first).cost = 0;
    open.emplace(0.0F, first);
    int nearest = first;
    while (!open.empty() && nearest != last) {
        const int tile = open.top().second;
        open.pop();
        if (std::exchange(visit(tile).is_settled, true)) {
            continue;
        }
        if (tile == last || length(centre(tile) - goal) < length(centre(nearest) - goal)) {
            nearest = tile;
        }
        for (int way = 0; way < 9; ++way) {
            const int x = tile % width + way % 3 - 1;
            const int y = tile / width + way / 3 - 1;
            if (x >= width || !can_step(terrain, tile % width, tile / width, x, y)) {
                continue;
            }
            const int next = y * width + x;
            const float cost = visit(tile).cost + length(centre(next) - centre(tile));
            if (cost < visit(next).cost) {
                visit(next).cost = cost;
                visit(next).came_from = tile;
                open.emplace(cost + length(centre(next) - goal), next);
            }
        }
    }

    if (nearest != last || !lets_tanks_by(terrain.at(goal))) {
        goal = centre(nearest);
    }
    std::vector<Stop> detours;
    for (int tile = nearest; tile != first; tile = visit(tile).came_from) {
        detours.push_back({centre(tile), true});
    }
    stops.insert(stops.begin(), detours.rbegin(), detours.rend());
}

}  // namespace tanks
