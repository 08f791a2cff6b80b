// A picture in memory. Drawing it on the CPU makes it the same with a window and without.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "color.h"
#include "vec.h"

namespace showcase {

enum class Align { left, centre, right };

// Every call but pixel() clips to the picture.
class Image {
public:
    Image() = default;
    Image(int columns, int rows, Color color = {});

    void clear(Color color);
    void box(Vec corner, Vec extent, Color color, float opacity = 1);
    void disc(Vec centre, float radius, Color color, float opacity = 1);
    void ring(Vec centre, float radius, float thickness, Color color, float opacity = 1);
    // A box with rounded corners, whose x axis points along the unit vector `ahead`.
    void slab(Vec centre, Vec half_extent, Vec ahead, float rounding, Color color, float opacity = 1);
    void line(Vec from, Vec to, float thickness, Color color);
    void outline(std::initializer_list<Vec> corners, float thickness, Color color);
    // A disc that fades towards its rim.
    void cloud(Vec centre, float radius, Color color, float opacity);
    void text(Vec top, std::string words, Color color, int scale = 2, Align align = Align::left);
    void paste(Vec corner, const Image& other);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] Color& pixel(int x, int y) { return pixels_[offset_of(x, y)]; }
    [[nodiscard]] const Color& pixel(int x, int y) const { return pixels_[offset_of(x, y)]; }
    [[nodiscard]] const Color* pixels() const { return pixels_.data(); }

    // Throws std::runtime_error when the file cannot be written.
    void save_png(const std::string& path) const;

protected:
    std::vector<Color> pixels_;

private:
    [[nodiscard]] std::size_t offset_of(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(x);
    }

    template <class Coverage>
    void paint_row(int y, std::pair<int, int> span, Color color, Coverage coverage);
    template <class Coverage>
    void paint(Vec low, Vec high, Color color, Coverage coverage);

    int columns_ = 0;
    int rows_ = 0;
};

}  // namespace showcase
