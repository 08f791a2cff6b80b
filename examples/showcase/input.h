#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string_view>

#include "vec.h"

namespace showcase {

enum class Key { w, a, s, d, up, left, down, right, space, f, i, p, r, click, right_click };

// In the order of Key. All but the mouse's are also SDL's names.
inline constexpr std::array<std::string_view, 15> key_names{
    "w", "a", "s", "d", "up", "left", "down", "right", "space", "f", "i", "p", "r", "click", "right-click"};

// What the player does during one tick.
struct Input {
    using Keys = std::bitset<key_names.size()>;

    Keys down;
    Keys down_before;
    std::optional<Vec> mouse;  // In the canvas's pixels.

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
