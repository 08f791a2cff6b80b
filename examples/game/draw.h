#pragma once

#include "../showcase/canvas.h"
#include "data.h"

namespace game {

// What the picture shows besides the scene.
struct Dashboard {
    float history_fullness = 0;
    bool rewinding = false;
    bool autopilot = false;
};

void draw(const recs::scene<Schema>& scene, const Dashboard& dashboard, showcase::Canvas& canvas);

}  // namespace game
