// Dear ImGui above the canvas.
#pragma once

#include <functional>
#include <memory>

#include "window.h"

namespace showcase {

// `draw_windows` is called once a frame. Its first window opens at the top right.
std::unique_ptr<Overlay> make_imgui_overlay(Window& window, std::function<void()> draw_windows);

}  // namespace showcase
