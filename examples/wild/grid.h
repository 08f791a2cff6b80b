// The spatial grid, which answers "who is near?" without a look at everyone. Each tick rebuilds it.
#pragma once

#include "data.h"

namespace wild {

using Cells = Tiling<32>;

struct Neighbour {
    recs::entity who;
    Vec at;
};

// Animals sorted by cell. Those of cell c are from starts[c] up to starts[c + 1].
struct Grid {
    std::vector<Neighbour> animals;
    std::vector<recs::index> starts;
};

struct [[recs::resource(saved = false)]] Herds {
    Grid grazers;
    Grid predators;
};

struct [[recs::resource(saved = false)]] Meadow {
    std::vector<recs::entity> plants;  // Of each plot; null where it is bare.
};

// A counting sort.
template <class Kind>
void rebuild(Grid& grid, const recs::view<const Position, recs::with<Kind>>& animals) {
    grid.starts.assign(Cells::size + 2, 0);
    animals.each([&](const Position& position) { ++grid.starts[Cells::at(position.at) + 2]; });
    for (std::size_t cell = 2; cell < grid.starts.size(); ++cell) {
        grid.starts[cell] += grid.starts[cell - 1];
    }
    grid.animals.resize(grid.starts.back());
    animals.each([&](recs::entity animal, const Position& position) {
        grid.animals[grid.starts[Cells::at(position.at) + 1]++] = {animal, position.at};
    });
}

// The nearest within `reach` that `suits`, or null.
template <class Filter>
const Neighbour* nearest(const Grid& grid, Vec to, float reach, Filter suits) {
    const Neighbour* best = nullptr;
    float best_square = reach * reach;
    const std::size_t left = Cells::column(to.x - reach);
    const std::size_t right = Cells::column(to.x + reach);
    for (std::size_t row = Cells::row(to.y - reach); row <= Cells::row(to.y + reach); ++row) {
        const recs::index* const starts = &grid.starts[row * Cells::columns];
        for (recs::index i = starts[left]; i < starts[right + 1]; ++i) {
            const Neighbour& other = grid.animals[i];
            const float square = dot(other.at - to, other.at - to);
            if (square < best_square && suits(other)) {
                best = &other;
                best_square = square;
            }
        }
    }
    return best;
}

[[recs::system(Phase::Sense), recs::once]] inline void
map_herds(Herds& herds, recs::view<const Position, recs::with<Animal::Grazer>> grazers,
          recs::view<const Position, recs::with<Animal::Predator>> predators) {
    rebuild(herds.grazers, grazers);
    rebuild(herds.predators, predators);
}

// Where two seeds have come up in one plot, the second withers.
[[recs::system(Phase::Sense), recs::once]] inline void
map_meadow(Meadow& meadow, recs::view<const Position, recs::with<Plant>> plants, recs::commands<>& later) {
    meadow.plants.assign(Plots::size, recs::null);
    plants.each([&](recs::entity plant, const Position& position) {
        recs::entity& owner = meadow.plants[Plots::at(position.at)];
        if (owner == recs::null) {
            owner = plant;
        } else {
            later.destroy(plant);
        }
    });
}

}  // namespace wild
