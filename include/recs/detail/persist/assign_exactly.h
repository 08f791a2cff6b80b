// Assigns a number to a field of any numeric type. False if the field cannot hold exactly that value.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "recs/detail/persist/numbers.h"

namespace recs::detail {

template <class T>
RECS_INLINE bool assign_exactly(T& to, wide_integer value) {
    if constexpr (portable_float<T>) {
        const std::uint64_t magnitude = value.negative ? 0 - value.bits : value.bits;
        to = value.negative ? -static_cast<T>(magnitude) : static_cast<T>(magnitude);
        return 64 - std::countl_zero(magnitude) - std::countr_zero(magnitude) <=
               std::numeric_limits<T>::digits;
    } else {
        const auto narrow = static_cast<integer_of<T>>(value.bits);
        const wide_integer kept = wide_integer::from(widen(narrow), std::is_signed_v<integer_of<T>>);
        bool fits = kept.bits == value.bits && kept.negative == value.negative;
        if constexpr (bounded_enum<T>) {
            fits = fits && bounds_of<T>.hold(value);
        }
        if (fits) {
            to = static_cast<T>(narrow);
        }
        return fits;
    }
}

template <class T>
bool assign_exactly(T& to, double value) {
    if constexpr (portable_float<T>) {
        const std::uint64_t magnitude = std::bit_cast<std::uint64_t>(value) & ~std::uint64_t{0} >> 1U;
        if (magnitude < infinity_bits<double> &&
            std::bit_cast<double>(magnitude) > static_cast<double>((std::numeric_limits<T>::max)())) {
            return false;
        }
        // Through its bits, because x87 keeps more precision in a register.
        const volatile auto rounded = std::bit_cast<bits_of<T>>(static_cast<T>(value));
        to = std::bit_cast<T>(bits_of<T>{rounded});
        return static_cast<double>(to) == value || magnitude > infinity_bits<double>;
    } else {
        if (value < 0 && value >= -0x1p63) {
            const auto whole = static_cast<std::int64_t>(value);
            return static_cast<double>(whole) == value &&
                   assign_exactly(to, wide_integer{widen(whole), true});
        }
        if (value >= 0 && value < 0x1p64) {
            const auto whole = static_cast<std::uint64_t>(value);
            return static_cast<double>(whole) == value && assign_exactly(to, wide_integer{whole, false});
        }
        return false;
    }
}

}  // namespace recs::detail
