// Draws what is on the map.
#pragma once

#include "../controls.h"

namespace tanks {

// `moment` goes from 0 at the tick before to 1 at the latest.
void draw_field(const Scene& scene, const Controls& controls, float moment, showcase::Image& canvas);

// The units of a scene, around the middle of the picture.
void draw_portrait(const Scene& scene, float zoom, showcase::Image& picture);

}  // namespace tanks
