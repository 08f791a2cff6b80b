// The picture that fills the window.
#pragma once

#include <cstddef>
#include <cstdint>

#include "image.h"

namespace showcase {

class Canvas : public Image {
public:
    static constexpr int width = 1280;
    static constexpr int height = 720;
    static constexpr Vec size{width, height};

    Canvas() : Image{width, height} {}

    // Adds light to one pixel, so that crowds of specks glow.
    void speck(Vec at, Color light) {
        if (at.x >= 0 && at.x < size.x && at.y >= 0 && at.y < size.y) {
            const int offset = static_cast<int>(at.y) * width + static_cast<int>(at.x);
            Color& lit = pixels_[static_cast<std::size_t>(offset)];
            lit = {lighten(lit.red, light.red), lighten(lit.green, light.green),
                   lighten(lit.blue, light.blue)};
        }
    }

    // Lets what is bright so far shine on its surroundings.
    void bloom(float strength);

private:
    static std::uint8_t lighten(std::uint8_t base, std::uint8_t light) {
        return static_cast<std::uint8_t>(base + (static_cast<std::uint16_t>((255 - base) * light) >> 8));
    }
};

}  // namespace showcase
