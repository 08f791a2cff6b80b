// The map's tiles, and what they stop.
#pragma once

#include <algorithm>
#include <string_view>

#include "data.h"

namespace tanks {

namespace tile {
inline constexpr char grass = '.', road = '=', trees = 'T', water = '~', rock = '#';
inline constexpr std::string_view all = ".=T~#";
}  // namespace tile

struct [[recs::resource(relaxed)]] Terrain {
    float tile_size = 4;
    std::vector<std::string> rows;

    [[nodiscard]] int width() const { return rows.empty() ? 0 : static_cast<int>(rows.front().size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] Vec corner_of(int x, int y) const {
        return Vec{static_cast<float>(x), static_cast<float>(y)} * tile_size;
    }
    [[nodiscard]] Vec centre_of(int x, int y) const { return corner_of(x, y) + corner_of(1, 1) * 0.5F; }
    [[nodiscard]] Vec size() const { return corner_of(width(), height()); }

    // Of either axis. It is negative before the map.
    [[nodiscard]] int tile_number(float metres) const {
        return static_cast<int>(showcase::limit(metres / tile_size + 1, 0, 1e6F)) - 1;
    }

    // Beyond the map there is rock.
    [[nodiscard]] char at(int x, int y) const {
        const auto column = static_cast<std::size_t>(x);
        const auto row = static_cast<std::size_t>(y);
        return row < rows.size() && column < rows[row].size() ? rows[row][column] : tile::rock;
    }
    [[nodiscard]] char at(Vec place) const { return at(tile_number(place.x), tile_number(place.y)); }
};

inline bool lets_tanks_by(char kind) {
    return kind == tile::grass || kind == tile::road;
}

inline bool lets_shells_by(char kind) {
    return kind != tile::rock;
}

template <bool (&LetsBy)(char)>
bool is_clear(const Terrain& terrain, Vec from, Vec to) {
    const int steps =
        static_cast<int>(showcase::limit(length(to - from) * 3 / terrain.tile_size, 0, 2000)) + 1;
    const Vec stride = (to - from) * (1 / static_cast<float>(steps));
    for (int step = 1; step <= steps; ++step) {
        if (!LetsBy(terrain.at(from + stride * static_cast<float>(step)))) {
            return false;
        }
    }
    return true;
}

}  // namespace tanks
