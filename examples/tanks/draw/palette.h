#pragma once

#include "../rules/data.h"

namespace tanks {

inline constexpr Color black{};
inline constexpr Color ink{13, 16, 21};
inline constexpr Color steel{58, 63, 72};
inline constexpr Color gold{255, 208, 90};
inline constexpr Color lime{130, 240, 130};

inline Color color_of(Team team) {
    return team == Team::Blue  ? Color{66, 152, 255}
           : team == Team::Red ? Color{244, 78, 60}
                               : Color{205, 205, 190};
}

}  // namespace tanks
