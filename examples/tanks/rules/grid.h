// Answers "which hulls are near?" without a look at every one. Each tick rebuilds it.
#pragma once

#include <numeric>

#include "terrain.h"

namespace tanks {

struct Contact {
    recs::entity who;
    Vec at;
    float radius = 0;
};

// The hulls of one side, sorted by cell.
class Grid {
public:
    using Hulls = recs::view<const Pose, const Hull, const Team>;

    void rebuild(const Hulls& hulls, Team side, Vec world) {
        columns_ = cell_number(world.x, most_cells) + 1;
        rows_ = cell_number(world.y, most_cells) + 1;
        largest_radius_ = 0;
        starts_.assign(columns_ * rows_ + 2, 0);
        hulls.each([&](const Pose& pose, const Hull&, Team team) {
            starts_[cell_at(pose.at) + 2] += team == side ? 1 : 0;
        });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        contacts_.resize(starts_.back());
        hulls.each([&](recs::entity who, const Pose& pose, const Hull& hull, Team team) {
            if (team == side) {
                contacts_[starts_[cell_at(pose.at) + 1]++] = {who, pose.at, hull.radius};
                largest_radius_ = std::max(largest_radius_, hull.radius);
            }
        });
    }

    // Calls `visit` for each hull whose rim is within `reach` of the place.
    template <class Visit>
    void around(Vec place, float reach, Visit visit) const {
        const float span = reach + largest_radius_;
        const std::size_t left = cell_number(place.x - span, columns_);
        const std::size_t right = cell_number(place.x + span, columns_);
        const std::size_t bottom = cell_number(place.y + span, rows_);
        for (std::size_t row = cell_number(place.y - span, rows_); row <= bottom; ++row) {
            const recs::index* const starts = &starts_[row * columns_];
            for (recs::index i = starts[left]; i < starts[right + 1]; ++i) {
                if (within(contacts_[i].at, place, reach + contacts_[i].radius)) {
                    visit(contacts_[i]);
                }
            }
        }
    }

    [[nodiscard]] int count_around(Vec place, float reach) const {
        int count = 0;
        around(place, reach, [&](const Contact&) { ++count; });
        return count;
    }

private:
    static constexpr float cell_size = 8;
    static constexpr std::size_t most_cells = 512;

    static std::size_t cell_number(float metres, std::size_t cells) {
        return static_cast<unsigned>(showcase::limit(metres / cell_size, 0, static_cast<float>(cells - 1)));
    }
    [[nodiscard]] std::size_t cell_at(Vec place) const {
        return cell_number(place.y, rows_) * columns_ + cell_number(place.x, columns_);
    }

    std::vector<Contact> contacts_;
    std::vector<recs::index> starts_{0, 0};  // Cell c has the contacts from starts_[c] up to starts_[c + 1].
    std::size_t columns_ = 1;
    std::size_t rows_ = 1;
    float largest_radius_ = 0;
};

struct [[recs::resource(saved = false)]] Radar {
    Sides<Grid> of;
};

[[recs::system(Phase::Sense), recs::once]] inline void sweep_radar(Radar& radar, Grid::Hulls hulls,
                                                                   const Terrain& terrain) {
    radar.of.blue.rebuild(hulls, Team::Blue, terrain.size());
    radar.of.red.rebuild(hulls, Team::Red, terrain.size());
}

}  // namespace tanks
