// Types that a game cannot edit.
#pragma once

namespace vendor {

struct Colour {
    unsigned char r, g, b, a;
};

template <class Asset>
struct Handle {
    int id = 0;
};

class Timer {
public:
    void advance(int ticks) { ticks_ += ticks; }
    [[nodiscard]] int ticks() const { return ticks_; }

private:
    int ticks_ = 0;
};

}  // namespace vendor
