#include "ways.h"

namespace tanks {
namespace {

constexpr std::int64_t straight_step = 10, slanted_step = 14;
constexpr std::int64_t blocked_factor = 100'000;  // More than a map has tiles.
constexpr std::size_t most_searches = 64;

}  // namespace

WaySearch::WaySearch(const Terrain& terrain, int goal)
    : visits_(terrain.rows.size() * terrain.rows.front().size()) {
    visit(goal).cost = 0;
    open_.emplace(0, goal);
}

int WaySearch::next_after(const Terrain& terrain, int tile) {
    while (!visit(tile).is_settled) {
        settle_one(terrain);
    }
    return visit(tile).next;
}

void WaySearch::settle_one(const Terrain& terrain) {
    const auto [cost, tile] = open_.top();
    open_.pop();
    if (std::exchange(visit(tile).is_settled, true)) {
        return;
    }
    const int width = terrain.width();
    const int x = tile % width;
    const int y = tile / width;
    const auto is_open = [&](int column, int row) { return lets_tanks_by(terrain.at(column, row)); };
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, terrain.height() - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, width - 1); ++column) {
            const bool is_slanted = column != x && row != y;
            if (is_slanted && !(is_open(x, row) && is_open(column, y))) {
                continue;  // A tank cannot cut a corner.
            }
            const std::int64_t step =
                (is_slanted ? slanted_step : straight_step) * (is_open(x, y) ? 1 : blocked_factor);
            if (Visit& neighbour = visit(row * width + column); cost + step < neighbour.cost) {
                neighbour = {cost + step, tile};
                open_.emplace(neighbour.cost, row * width + column);
            }
        }
    }
}

void Ways::add_detours(const Terrain& terrain, Vec from, std::vector<Stop>& stops) {
    // The inspector can change the first row's length, even to nothing.
    if (std::exchange(width_, terrain.width()) != terrain.width() || by_goal_.size() > most_searches) {
        by_goal_.clear();
    }
    if (width_ == 0) {
        return;
    }
    const auto tile_at = [&](Vec place) {
        return std::clamp(terrain.tile_number(place.y), 0, terrain.height() - 1) * width_ +
               std::clamp(terrain.tile_number(place.x), 0, width_ - 1);
    };
    const auto centre = [&](int tile) { return terrain.centre_of(tile % width_, tile / width_); };
    Stop& stop = stops.front();
    const int goal = tile_at(stop.hub);
    WaySearch& search = by_goal_.try_emplace(goal, terrain, goal).first->second;

    std::vector<Stop> detours;
    int tile = tile_at(from);
    for (int next = search.next_after(terrain, tile); next >= 0 && lets_tanks_by(terrain.at(centre(next)));
         next = search.next_after(terrain, tile)) {
        tile = next;
        detours.push_back({centre(tile), centre(tile), stop.halts_for_foes, true});
    }
    if (tile != goal || !lets_tanks_by(terrain.at(stop.at))) {
        stop.at = stop.hub = centre(tile);
    }
    stops.insert(stops.begin(), detours.begin(), detours.end());
}

}  // namespace tanks
