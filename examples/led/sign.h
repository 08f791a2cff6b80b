// Where the lamps of the sign are.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "../showcase/vec.h"

namespace led {

inline constexpr float lamp_pitch = 21;
inline constexpr float lamp_radius = 8.5F;

// clang-format off
inline constexpr std::array<std::string_view, 13> sign{
    "########    ##########    ######      ######       ",
    "#########   ##########   ########    ########      ",
    "###    ###  ###         ###    ###  ###    ###     ",
    "###    ###  ###         ###    ###  ###            ",
    "###    ###  ###         ###         ####           ",
    "#########   ########    ###          #######       ",
    "########    ########    ###           #######      ",
    "###  ###    ###         ###              #####     ",
    "###   ###   ###         ###                ###     ",
    "###   ###   ###         ###    ###         ###     ",
    "###    ###  ###         ###    ###  ###    ###  ###",
    "###    ###  ##########   ########    ########   ###",
    "###    ###  ##########    ######      ######    ###",
};
// clang-format on

// From left to right.
inline std::vector<showcase::Vec> lamps_around(showcase::Vec centre) {
    const showcase::Vec middle = showcase::Vec{sign[0].size() - 1, sign.size() - 1} * 0.5F;
    std::vector<showcase::Vec> lamps;
    for (std::size_t column = 0; column < sign[0].size(); ++column) {
        for (std::size_t row = 0; row < sign.size(); ++row) {
            if (sign[row][column] == '#') {
                const showcase::Vec cell{static_cast<float>(column), static_cast<float>(row)};
                lamps.push_back(centre + (cell - middle) * lamp_pitch);
            }
        }
    }
    return lamps;
}

}  // namespace led
