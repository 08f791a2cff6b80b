// Turns the mouse and the keys into selections, orders, purchases and moves of the camera.
#pragma once

#include <optional>

#include "../showcase/input.h"
#include "draw/layout.h"
#include "scene.h"

namespace tanks {

// Shows for a moment where an order went.
struct Ping {
    Vec at;
    Color color;
    float age = 1;
};

struct Controls {
    Camera camera;
    std::optional<Area> drag;  // The box that is being drawn, on the screen.
    Vec drag_start;
    bool is_on_minimap = false;
    Ping ping;
    recs::entity last_squad;  // That Tab went to.
};

void apply_input(const showcase::Input& input, Controls& controls, Scene& scene);

// The hull under a place on the map, or null.
recs::entity unit_at(const Scene& scene, Vec place);

}  // namespace tanks
