#include "image.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include <stb_easy_font.h>
#include <stb_image_write.h>

namespace showcase {
namespace {

// The pixels that a stretch touches, of the first `count`.
std::pair<int, int> clipped(float low, float high, int count) {
    const float end = limit(high, 0, static_cast<float>(count));
    const int whole = static_cast<int>(end);
    return {static_cast<int>(limit(low, 0, end)), whole + (static_cast<float>(whole) < end ? 1 : 0)};
}

}  // namespace

Image::Image(int columns, int rows, Color color)
    : pixels_(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows), color), columns_{columns},
      rows_{rows} {}

// `coverage` says how much of the pixel around a point the shape hides, which smooths its edge.
template <class Coverage>
void Image::paint_row(int y, std::pair<int, int> span, Color color, Coverage coverage) {
    Color* const row = &pixel(0, y);
    for (int x = span.first; x < span.second; ++x) {
        const float hidden = coverage(Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        if (hidden > 0) {
            row[x] = hidden >= 1 ? color : mix(row[x], color, hidden);
        }
    }
}

template <class Coverage>
void Image::paint(Vec low, Vec high, Color color, Coverage coverage) {
    const std::pair<int, int> span = clipped(low.x, high.x, columns_);
    const auto [top, bottom] = clipped(low.y, high.y, rows_);
    for (int y = top; y < bottom; ++y) {
        paint_row(y, span, color, coverage);
    }
}

void Image::clear(Color color) {
    std::ranges::fill(pixels_, color);
}

void Image::box(Vec corner, Vec extent, Color color, float opacity) {
    paint(corner, corner + extent, color, [opacity](Vec) { return opacity; });
}

void Image::disc(Vec centre, float radius, Color color, float opacity) {
    const Vec reach{radius, radius};
    paint(centre - reach, centre + reach, color,
          [=](Vec at) { return opacity * limit(radius + 0.5F - length(at - centre), 0, 1); });
}

void Image::ring(Vec centre, float radius, float thickness, Color color, float opacity) {
    const Vec reach{radius + thickness, radius + thickness};
    paint(centre - reach, centre + reach, color, [=](Vec at) {
        return opacity * limit(thickness / 2 + 0.5F - std::abs(length(at - centre) - radius), 0, 1);
    });
}

// Row by row, since a turned slab fills only a part of the box around it.
void Image::slab(Vec centre, Vec half_extent, Vec ahead, float rounding, Color color, float opacity) {
    const Vec outer = half_extent + Vec{0.5F, 0.5F};
    const Vec inner = half_extent - Vec{rounding, rounding};
    const Vec across = sideways(ahead);
    const auto coverage = [=](Vec at) {
        const Vec beyond = Vec{std::abs(dot(at - centre, ahead)), std::abs(dot(at - centre, across))} - inner;
        const float distance = beyond.x > 0 && beyond.y > 0 ? length(beyond) : std::max(beyond.x, beyond.y);
        return opacity * std::min(rounding + 0.5F - distance, 1.0F);
    };

    // Where each pair of sides crosses a row: around a middle that moves by `slope` for each row.
    const auto inverse = [](float x) { return 1 / (std::abs(x) < 1e-4F ? 1e-4F : x); };
    const Vec slope{-ahead.y * inverse(ahead.x), -across.y * inverse(across.x)};
    const Vec half_span{std::abs(outer.x * inverse(ahead.x)), std::abs(outer.y * inverse(across.x))};
    const float reach = std::abs(ahead.y) * outer.x + std::abs(ahead.x) * outer.y;
    const auto [top, bottom] = clipped(centre.y - reach, centre.y + reach, rows_);
    for (int y = top; y < bottom; ++y) {
        const Vec middle = slope * (static_cast<float>(y) + 0.5F - centre.y);
        const Vec low = middle - half_span;
        const Vec high = middle + half_span;
        paint_row(y,
                  clipped(centre.x + std::max(low.x, low.y), centre.x + std::min(high.x, high.y), columns_),
                  color, coverage);
    }
}

void Image::cloud(Vec centre, float radius, Color color, float opacity) {
    const Vec reach{radius, radius};
    const float scale = 1 / (radius * radius + 1e-6F);
    paint(centre - reach, centre + reach, color, [=](Vec at) {
        const float inside = std::max(1 - dot(at - centre, at - centre) * scale, 0.0F);
        return opacity * inside * inside;
    });
}

void Image::line(Vec from, Vec to, float thickness, Color color) {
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

void Image::outline(std::initializer_list<Vec> corners, float thickness, Color color) {
    Vec previous = *std::rbegin(corners);
    for (const Vec corner : corners) {
        line(previous, corner, thickness, color);
        previous = corner;
    }
}

void Image::text(Vec top, std::string words, Color color, int scale, Align align) {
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

void Image::paste(Vec corner, const Image& other) {
    const int left = static_cast<int>(corner.x);
    const int top = static_cast<int>(corner.y);
    for (int y = std::max(top, 0); y < std::min(top + other.rows_, rows_); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + other.columns_, columns_); ++x) {
            pixel(x, y) = other.pixel(x - left, y - top);
        }
    }
}

void Image::save_png(const std::string& path) const {
    // stb's own file writer does not notice a full disk.
    std::ofstream file{path, std::ios::binary};
    const auto append = [](void* stream, void* bytes, int count) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
    };
    if (!file || stbi_write_png_to_func(append, &file, columns_, rows_, sizeof(Color), pixels(), 0) == 0 ||
        !file.flush()) {
        throw std::runtime_error{"cannot write '" + path + "': " + std::strerror(errno)};
    }
}

}  // namespace showcase
