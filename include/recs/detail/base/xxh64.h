// The XXH64 hash. Its constants and shifts are those of the published algorithm.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "recs/detail/base/little_endian.h"

namespace recs::detail {

inline std::uint64_t xxh64(const std::byte* bytes, std::size_t size, std::uint64_t seed) {
    using std::uint64_t;
    constexpr uint64_t p1 = 0x9e3779b185ebca87U, p2 = 0xc2b2ae3d27d4eb4fU, p3 = 0x165667b19e3779f9U,
                       p4 = 0x85ebca77c2b2ae63U, p5 = 0x27d4eb2f165667c5U;
    const auto step = [](uint64_t lane, uint64_t input) {
        lane = std::rotl(lane + input * p2, 31) * p1;
#if defined(__GNUC__) && defined(__x86_64__)
        __asm__("" : "+r"(lane));  // Vector multiplication of 64 bits is slower than four scalar ones.
#endif
        return lane;
    };
    std::size_t left = size;
    uint64_t hash = seed + p5;
    if (left >= 32) {
        uint64_t a = seed + p1 + p2, b = seed + p2, c = seed, d = seed - p1;
        for (; left >= 32; left -= 32, bytes += 32) {
            a = step(a, read_little<uint64_t>(bytes));
            b = step(b, read_little<uint64_t>(bytes + 8));
            c = step(c, read_little<uint64_t>(bytes + 16));
            d = step(d, read_little<uint64_t>(bytes + 24));
        }
        hash = std::rotl(a, 1) + std::rotl(b, 7) + std::rotl(c, 12) + std::rotl(d, 18);
        const uint64_t lanes[] = {a, b, c, d};
        for (const uint64_t lane : lanes) {
            hash = (hash ^ step(0, lane)) * p1 + p4;
        }
    }
    hash += size;
    for (; left >= 8; left -= 8, bytes += 8) {
        hash = std::rotl(hash ^ step(0, read_little<uint64_t>(bytes)), 27) * p1 + p4;
    }
    for (; left >= 4; left -= 4, bytes += 4) {
        hash = std::rotl(hash ^ read_little<std::uint32_t>(bytes) * p1, 23) * p2 + p3;
    }
    for (; left != 0; --left, ++bytes) {
        hash = std::rotl(hash ^ std::to_integer<uint64_t>(*bytes) * p5, 11) * p1;
    }
    hash = (hash ^ hash >> 33U) * p2;
    hash = (hash ^ hash >> 29U) * p3;
    return hash ^ hash >> 32U;
}

}  // namespace recs::detail
