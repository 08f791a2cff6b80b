// Puts living things into a scene.
#pragma once

#include <type_traits>

#include "wild.recs.h"

namespace wild {

// Tries `count` places in a box, and skips those in the water.
template <class Kind>
void release(recs::scene<Schema>& scene, showcase::Random& random, int count, Vec centre, Vec extent) {
    for (int i = 0; i < count; ++i) {
        const Position position{
            centre + Vec{uniform(random, -0.5F, 0.5F) * extent.x, uniform(random, -0.5F, 0.5F) * extent.y}};
        const Energy energy{uniform(random, 0.3F, 1)};
        const Dice dice{{next(random)}};
        if (!is_dry(scene.get<Land>(), position.at)) {
            continue;
        }
        if constexpr (std::is_same_v<Kind, Plant>) {
            scene.create(position, energy, dice, Plant{});
        } else {
            scene.create(position, Velocity{}, energy, dice, Kind{});
        }
    }
}

inline void populate(recs::scene<Schema>& scene, showcase::Random& random) {
    scene.init();
    release<Plant>(scene, random, 5500, world * 0.5F, world);
    release<Animal::Grazer>(scene, random, 350, world * 0.5F, world);
    release<Animal::Predator>(scene, random, 30, world * 0.5F, world);
}

}  // namespace wild
