// Opens recs/imgui.h above the picture.
#pragma once

#include <memory>

#include "imgui_overlay.h"
#include "recs/imgui.h"

namespace showcase {

template <class Schema>
class Inspector {
public:
    bool open = false;
    recs::entity selected;
    recs::profiler<Schema> profiler;  // Ticks that go through it are timed in the Sweeps tab.

    // For Show::overlay(). It keeps the scene of the first call that finds it open.
    Overlay* overlay(recs::scene<Schema>& scene, Window& window) {
        if (open && !overlay_) {
            overlay_ = make_imgui_overlay(window, [this, &scene] {
                recs::draw_inspector(scene, profiler, {.open = &open, .selected = &selected});
            });
        }
        return overlay_.get();
    }

private:
    std::unique_ptr<Overlay> overlay_;
};

}  // namespace showcase
