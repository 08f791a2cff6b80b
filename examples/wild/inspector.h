// Opens recs/imgui.h above the picture.
#pragma once

#include "../showcase/window.h"
#include "data.h"
#include "recs/profile.h"

namespace wild {

struct Inspected {
    recs::scene<Schema>& scene;
    recs::profiler<Schema>& profiler;
    recs::entity& selected;
    bool& open;
};

std::unique_ptr<showcase::Overlay> make_inspector(showcase::Window& window, const Inspected& inspected);

}  // namespace wild
