// Numbers from a save into fields, where no value is lost; and whole values whose type is unchanged.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "recs/detail/persist/save_format.h"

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
        constexpr std::uint64_t infinity = 0x7ff0000000000000U;
        const std::uint64_t magnitude = std::bit_cast<std::uint64_t>(value) & ~std::uint64_t{0} >> 1U;
        if (magnitude < infinity &&
            std::bit_cast<double>(magnitude) > static_cast<double>((std::numeric_limits<T>::max)())) {
            return false;
        }
        // Through its bits, because x87 keeps more precision in a register.
        const volatile auto rounded = std::bit_cast<bits_of<T>>(static_cast<T>(value));
        to = std::bit_cast<T>(bits_of<T>{rounded});
        return static_cast<double>(to) == value || magnitude > infinity;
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

// Undoes `encoder` for a component that is direct throughout. Even so a value may not fit, if it is forged or
// its bit-field has shrunk.
struct decoder {
    const std::byte* next;
    bool wide_integers;  // As format 1 has them.
    bool fitted = true;

    template <class T>
    RECS_INLINE void operator()(name_list, T& field) {
        decode(field);
    }

    template <class T>
    RECS_INLINE void decode([[maybe_unused]] T& value) {
        if constexpr (form_of<T> <= saved_form::record) {
            decode_direct(value);
        }
    }

    template <class T>
    RECS_INLINE void decode_direct(T& value) {
        if constexpr (portable_integer<T> && !std::is_same_v<T, bool>) {
            if (wide_integers) [[unlikely]] {
                const auto bits = get<std::uint64_t>();
                fitted &= assign_exactly(value, wide_integer::from(bits, std::is_signed_v<integer_of<T>>));
                return;
            }
        } else if constexpr (array_length<T> != 0 && saved_as_is<T>()) {
            if (wide_integers) [[unlikely]] {
                for (auto& item : value) {
                    decode(item);
                }
                return;
            }
        }
        if constexpr (saved_as_is<T>()) {
            std::memcpy(&value, next, sizeof value);
            next += sizeof value;
        } else if constexpr (portable_integer<T>) {
            fitted &= assign_exactly(value, wide_integer::of<T>(get<bits_of<T>>()));
        } else if constexpr (portable_float<T>) {
            const auto bits = get<bits_of<T>>();
            std::memcpy(&value, &bits, sizeof bits);
        } else if constexpr (std::is_same_v<T, entity>) {
            value = entity::from_bits(get<std::uint64_t>());
        } else if constexpr (std::is_same_v<T, union_bytes>) {
            value.assign(next, value.layout.mask.size());
            next += value.layout.mask.size();
        } else if constexpr (array_length<T> != 0) {
            for (auto& item : value) {
                decode(item);
            }
        } else {
            walk_saved_fields(value, *this, [this] { fitted = false; });
            next += has_no_field(value) ? 1 : 0;
        }
    }

    template <class Unsigned>
    RECS_INLINE Unsigned get() {
        next += sizeof(Unsigned);
        return read_little<Unsigned>(next - sizeof(Unsigned));
    }
};

}  // namespace recs::detail
