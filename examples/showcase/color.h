#pragma once

#include <cmath>
#include <cstdint>

#include "vec.h"

namespace showcase {

struct Color {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 255;
};

inline constexpr Color white{255, 255, 255};
inline constexpr Color grey{150, 160, 180};

inline Color mix(Color from, Color to, float amount) {
    const int weight = static_cast<int>(limit(amount, 0, 1) * 256);
    const auto channel = [weight](int a, int b) {
        return static_cast<std::uint8_t>(a + ((b - a) * weight >> 8));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

inline Color dim(Color color, float brightness) {
    return mix({}, color, brightness);
}

// Goes round the hues as `hue` goes from 0 to 1.
inline Color rainbow(float hue) {
    const auto channel = [hue](float offset) {
        return static_cast<std::uint8_t>(limit(140 + 150 * std::cos(full_turn * (hue - offset)), 20, 255));
    };
    return {channel(0), channel(1.0F / 3), channel(2.0F / 3)};
}

}  // namespace showcase
