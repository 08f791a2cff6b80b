#pragma once

#include "../showcase/canvas.h"
#include "census.h"
#include "terrain.h"

namespace wild {

showcase::Canvas paint_ground(const Terrain& terrain);
void paint_life(const recs::scene<Schema>& scene, recs::entity selected, showcase::Canvas& canvas);
void paint_plot(const Census& census, showcase::Canvas& canvas);

}  // namespace wild
