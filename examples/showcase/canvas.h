// A picture in memory. Drawing it on the CPU makes it the same with a window and without.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "color.h"
#include "vec.h"

namespace showcase {

enum class Align { left, centre, right };

// Every call clips to the picture.
class Canvas {
public:
    static constexpr int width = 1280;
    static constexpr int height = 720;
    static constexpr Vec size{width, height};

    void clear(Color color);
    void box(Vec corner, Vec extent, Color color, float opacity = 1);
    void disc(Vec centre, float radius, Color color, float opacity = 1);
    void line(Vec from, Vec to, float thickness, Color color);
    void outline(std::initializer_list<Vec> corners, float thickness, Color color);
    void text(Vec top, std::string words, Color color, int scale = 2, Align align = Align::left);

    // Adds light to one pixel, so that crowds of specks glow.
    void speck(Vec at, Color light) {
        if (at.x >= 0 && at.x < size.x && at.y >= 0 && at.y < size.y) {
            Color& lit = pixel(static_cast<int>(at.x), static_cast<int>(at.y));
            lit = {lighten(lit.red, light.red), lighten(lit.green, light.green),
                   lighten(lit.blue, light.blue)};
        }
    }

    // Lets what is bright so far shine on its surroundings.
    void bloom(float strength);

    [[nodiscard]] Color& pixel(int x, int y) {
        return pixels_[static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x)];
    }
    [[nodiscard]] const Color* pixels() const { return pixels_.data(); }

    // Throws std::runtime_error when the file cannot be written.
    void save_png(const std::string& path) const;

private:
    static std::uint8_t lighten(std::uint8_t base, std::uint8_t light) {
        return static_cast<std::uint8_t>(base + (static_cast<std::uint16_t>((255 - base) * light) >> 8));
    }

    template <class Coverage>
    void paint(Vec low, Vec high, Color color, Coverage coverage);

    std::vector<Color> pixels_ = std::vector<Color>(std::size_t{width} * height);
};

}  // namespace showcase
