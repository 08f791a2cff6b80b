// Numbers as little-endian bytes, at any alignment.
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>

#include "recs/detail/base/config.h"

namespace recs::detail {

template <class Unsigned>
RECS_INLINE Unsigned read_little(const std::byte* from) {
    Unsigned value = 0;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(&value, from, sizeof value);
    } else {
        for (std::size_t i = 0; i < sizeof value; ++i) {
            value = static_cast<Unsigned>(value | std::to_integer<Unsigned>(from[i]) << 8 * i);
        }
    }
    return value;
}

template <class Unsigned>
RECS_INLINE void write_little(std::byte* to, Unsigned value) {
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(to, &value, sizeof value);
    } else {
        for (std::size_t i = 0; i < sizeof value; ++i) {
            to[i] = static_cast<std::byte>(value >> 8 * i);
        }
    }
}

}  // namespace recs::detail
