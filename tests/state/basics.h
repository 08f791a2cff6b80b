// Types that several schemas of these tests share.
#pragma once

#include <cstdint>

namespace zoo {

enum class Mood : std::int8_t { Angry = -1, Calm, Happy, Default = Calm };
struct Point {
    float x = 0, y = 0;
};

}  // namespace zoo
