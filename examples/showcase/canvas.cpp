#include "canvas.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include <stb_easy_font.h>
#include <stb_image_write.h>

namespace showcase {

// `coverage` says how much of the pixel around a point the shape hides, which smooths its edge.
template <class Coverage>
void Canvas::paint(Vec low, Vec high, Color color, Coverage coverage) {
    const int left = static_cast<int>(limit(low.x, 0, size.x));
    const int right = static_cast<int>(std::ceil(limit(high.x, 0, size.x)));
    const int bottom = static_cast<int>(std::ceil(limit(high.y, 0, size.y)));
    for (int y = static_cast<int>(limit(low.y, 0, size.y)); y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const float hidden = coverage(Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
            if (hidden > 0) {
                pixel(x, y) = mix(pixel(x, y), color, hidden);
            }
        }
    }
}

void Canvas::clear(Color color) {
    std::ranges::fill(pixels_, color);
}

void Canvas::box(Vec corner, Vec extent, Color color, float opacity) {
    paint(corner, corner + extent, color, [opacity](Vec) { return opacity; });
}

void Canvas::disc(Vec centre, float radius, Color color, float opacity) {
    const Vec reach{radius, radius};
    paint(centre - reach, centre + reach, color,
          [=](Vec at) { return opacity * limit(radius + 0.5F - length(at - centre), 0, 1); });
}

void Canvas::line(Vec from, Vec to, float thickness, Color color) {
    const float radius = thickness / 2;
    const Vec reach{radius + 0.5F, radius + 0.5F};
    const Vec along = to - from;
    const Vec measure = along * (1 / (dot(along, along) + 1e-6F));
    paint(Vec{std::min(from.x, to.x), std::min(from.y, to.y)} - reach,
          Vec{std::max(from.x, to.x), std::max(from.y, to.y)} + reach, color, [=](Vec at) {
              const Vec nearest = from + along * limit(dot(at - from, measure), 0, 1);
              return radius + 0.5F - length(at - nearest);
          });
}

void Canvas::outline(std::initializer_list<Vec> corners, float thickness, Color color) {
    Vec previous = *std::rbegin(corners);
    for (const Vec corner : corners) {
        line(previous, corner, thickness, color);
        previous = corner;
    }
}

void Canvas::text(Vec top, std::string words, Color color, int scale, Align align) {
    struct Vertex {
        Vec at;
        float depth;
        Color color;
    };
    using Quad = std::array<Vertex, 4>;
    constexpr std::size_t most_quads_in_a_letter = 16;
    std::vector<Quad> quads(words.size() * most_quads_in_a_letter);
    quads.resize(static_cast<std::size_t>(stb_easy_font_print(
        0, 0, words.data(), nullptr, quads.data(), static_cast<int>(quads.size() * sizeof(Quad)))));

    const int halves_to_the_left = static_cast<int>(align);
    const int shift = stb_easy_font_width(words.data()) * scale * halves_to_the_left / 2;
    const Vec origin{std::floor(top.x) - static_cast<float>(shift), std::floor(top.y)};
    const auto zoom = static_cast<float>(scale);
    for (const Quad& quad : quads) {
        box(origin + quad[0].at * zoom, (quad[2].at - quad[0].at) * zoom, color);
    }
}

void Canvas::save_png(const std::string& path) const {
    // stb's own file writer does not notice a full disk.
    std::ofstream file{path, std::ios::binary};
    const auto append = [](void* stream, void* bytes, int count) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
    };
    if (!file || stbi_write_png_to_func(append, &file, width, height, sizeof(Color), pixels(), 0) == 0 ||
        !file.flush()) {
        throw std::runtime_error{"cannot write '" + path + "': " + std::strerror(errno)};
    }
}

}  // namespace showcase
