// The minimap is a picture that is kept. A cell of it is painted again only when a unit enters or leaves.
#pragma once

#include "../../showcase/image.h"
#include "../rules/terrain.h"
#include "bars.h"

namespace tanks {

// The cell that a hull is in. It is written every tick, but seldom differs.
struct [[recs::component]] Sector {
    int x = 0, y = 0;
};

// Where the minimap shows it.
struct [[recs::component(saved = false)]] Blip {
    Sector sector;
    Team team = Team::Neutral;
};

class [[recs::resource(relaxed, saved = false)]] Minimap {
public:
    static constexpr int cell_pixels = 3, columns = 62, rows = 36;

    // In pixels for each metre.
    static float scale_for(const Terrain& terrain) {
        return cell_pixels * std::min(columns / terrain.size().x, rows / terrain.size().y);
    }

    [[nodiscard]] const showcase::Image& picture() const { return picture_; }

    void set_backdrop(const showcase::Image& backdrop) {
        backdrop_.paste({}, backdrop);
        for (int cell = 0; cell < columns * rows; ++cell) {
            repaint(cell % columns, cell / columns);
        }
    }

    void count(const Blip& blip, int change) {
        const int x = std::clamp(blip.sector.x, 0, columns - 1);
        const int y = std::clamp(blip.sector.y, 0, rows - 1);
        hulls_in(x, y)[blip.team] += blip.team != Team::Neutral ? change : 0;
        repaint(x, y);
    }

private:
    Sides<int>& hulls_in(int x, int y) {
        return hulls_[static_cast<std::size_t>(y * columns) + static_cast<std::size_t>(x)];
    }

    void repaint(int column, int row) {
        const auto [blue, red] = hulls_in(column, row);
        const Color color =
            blue != 0 && red != 0 ? showcase::white : color_of(blue != 0 ? Team::Blue : Team::Red);
        for (int y = row * cell_pixels; y < (row + 1) * cell_pixels; ++y) {
            for (int x = column * cell_pixels; x < (column + 1) * cell_pixels; ++x) {
                picture_.pixel(x, y) = blue + red != 0 ? color : backdrop_.pixel(x, y);
            }
        }
    }

    std::vector<Sides<int>> hulls_ = std::vector<Sides<int>>(std::size_t{columns} * rows);
    showcase::Image backdrop_{columns * cell_pixels, rows* cell_pixels, ink};
    showcase::Image picture_ = backdrop_;
};

[[recs::system(Phase::Tidy)]] inline void locate(Sector& sector, const Pose& pose, const Terrain& terrain) {
    const Vec cell = pose.at * (Minimap::scale_for(terrain) / Minimap::cell_pixels);
    sector = {static_cast<int>(showcase::limit(cell.x, 0, Minimap::columns)),
              static_cast<int>(showcase::limit(cell.y, 0, Minimap::rows))};
}

// `blip` is neutral for a unit that is not shown yet.
[[recs::system(Phase::Draw), recs::after(repaint_bar)]] inline const Blip&
move_blip(Blip& blip, const Sector& sector, recs::changed<Sector>, const Team& team, Minimap& minimap,
          Repaints& repaints) {
    ++repaints.blips;
    minimap.count(blip, -1);
    blip = {sector, team};
    minimap.count(blip, 1);
    return blip;
}

[[recs::on_reset]] inline void erase_blip(const Blip& blip, Minimap& minimap) {
    minimap.count(blip, -1);
}

[[recs::on_load]] inline void restore_blip(const Sector& sector, recs::entity self,
                                           recs::view<const Team> teams, Minimap& minimap,
                                           recs::commands<Blip>& later) {
    if (const Team* const team = teams.try_get<Team>(self)) {
        minimap.count({sector, *team}, 1);
        later.set(self, Blip{sector, *team});
    }
}

}  // namespace tanks
