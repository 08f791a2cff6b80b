#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string_view>

#include "vec.h"

namespace showcase {

// clang-format off
enum class Key {
    w, a, s, d, up, left, down, right, space, tab, e, f, i, o, p, r, x, z,
    one, two, three, four, five, six, f5, f9, shift, click, right_click
};

// In the order of Key. Those before "shift" are also SDL's names.
inline constexpr std::array<std::string_view, 29> key_names{
    "w", "a", "s", "d", "up", "left", "down", "right", "space", "tab", "e", "f", "i", "o", "p", "r", "x", "z",
    "1", "2", "3", "4", "5", "6", "f5", "f9", "shift", "click", "right-click"};
// clang-format on

// What the player does during one tick.
struct Input {
    using Keys = std::bitset<key_names.size()>;

    Keys down;
    Keys down_before;
    std::optional<Vec> mouse;   // In the canvas's pixels.
    float seconds = 1.0F / 60;  // Since the tick before. It varies only in a window, without --ticks.

    [[nodiscard]] bool held(Key key) const { return down[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool pressed(Key key) const {
        return held(key) && !down_before[static_cast<std::size_t>(key)];
    }

    // Four keys as a joystick.
    [[nodiscard]] Vec stick(Key up, Key left, Key downwards, Key right) const {
        const auto axis = [this](Key less, Key more) {
            return (held(more) ? 1.0F : 0.0F) - (held(less) ? 1.0F : 0.0F);
        };
        return unit({axis(left, right), axis(up, downwards)});
    }
};

}  // namespace showcase
