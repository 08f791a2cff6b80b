// Blurs a small copy of the picture and adds it back as light.
#include <algorithm>
#include <array>
#include <bit>

#include "canvas.h"

namespace showcase {
namespace {

// A pixel with 16 bits for each channel, so that one addition or shift serves all four.
using Wide = std::uint64_t;
constexpr Wide low_bytes = 0x00FF00FF00FF00FFU;

constexpr std::size_t shrink = 4;
constexpr std::size_t small_columns = Canvas::width / shrink;
constexpr std::size_t small_rows = Canvas::height / shrink;
constexpr std::size_t pitch = Canvas::width * sizeof(Color);

using Channels = std::array<std::uint16_t, pitch>;
using WideRow = std::array<Wide, Canvas::width>;

std::vector<Wide> shrunk(const std::uint8_t* bytes, Wide strength_of_16) {
    std::vector<Wide> small(small_columns * small_rows);
    for (std::size_t y = 0; y < small_rows; ++y, bytes += shrink * pitch) {
        Channels sums;
        for (std::size_t i = 0; i < pitch; ++i) {
            sums[i] = static_cast<std::uint16_t>(bytes[i] + bytes[i + pitch] + bytes[i + 2 * pitch] +
                                                 bytes[i + 3 * pitch]);
        }
        const auto row = std::bit_cast<WideRow>(sums);
        for (std::size_t x = 0; x < small_columns; ++x) {
            const Wide* const four = &row[x * shrink];
            small[y * small_columns + x] =
                (four[0] + four[1] + four[2] + four[3]) * strength_of_16 >> 8U & low_bytes;
        }
    }
    return small;
}

// Mixes each pixel with the eight that are `reach` away.
std::vector<Wide> blurred(const std::vector<Wide>& small, std::size_t reach) {
    const auto before = [reach](std::size_t i) { return std::max(i, reach) - reach; };
    const auto after = [reach](std::size_t i, std::size_t end) { return std::min(i + reach, end - 1); };
    std::vector<Wide> result(small.size());
    for (std::size_t y = 0; y < small_rows; ++y) {
        std::array<Wide, small_columns> tall;
        for (std::size_t x = 0; x < small_columns; ++x) {
            tall[x] = small[before(y) * small_columns + x] + 2 * small[y * small_columns + x] +
                      small[after(y, small_rows) * small_columns + x];
        }
        for (std::size_t x = 0; x < small_columns; ++x) {
            result[y * small_columns + x] =
                (tall[before(x)] + 2 * tall[x] + tall[after(x, small_columns)]) >> 4U & low_bytes;
        }
    }
    return result;
}

// One small row at full width, times `shrink`.
Channels stretched(const Wide* small) {
    WideRow row;
    for (std::size_t x = 0; x < small_columns; ++x) {
        const Wide left = small[x == 0 ? x : x - 1];
        const Wide right = small[x == small_columns - 1 ? x : x + 1];
        row[x * shrink] = 2 * (left + small[x]);
        row[x * shrink + 1] = left + 3 * small[x];
        row[x * shrink + 2] = 4 * small[x];
        row[x * shrink + 3] = 3 * small[x] + right;
    }
    return std::bit_cast<Channels>(row);
}

}  // namespace

void Canvas::bloom(float strength) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(pixels_.data());
    std::vector<Wide> small = shrunk(bytes, static_cast<Wide>(limit(strength, 0, 1) * 16));
    for (const std::size_t reach : {3U, 2U, 1U}) {
        small = blurred(small, reach);
    }

    Channels below = stretched(small.data());
    for (std::size_t y = 0; y < small_rows; ++y) {
        const Channels above = below;
        below = stretched(&small[std::min(y + 1, small_rows - 1) * small_columns]);
        for (std::uint16_t part = 0; part < 4; ++part, bytes += pitch) {
            for (std::size_t i = 0; i < pitch; ++i) {
                const auto sum = static_cast<std::uint16_t>(above[i] * (4 - part) + below[i] * part);
                bytes[i] = lighten(bytes[i], static_cast<std::uint8_t>(sum / 16));
            }
        }
    }
}

}  // namespace showcase
