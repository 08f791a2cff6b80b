// The numbers that saves and checksums take, and what each type of them can hold.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "recs/detail/base/arena.h"
#include "recs/detail/schema/fields.h"

namespace recs::detail {

template <class T>
concept portable_float = std::is_same_v<T, float> || std::is_same_v<T, double>;

template <class T>
concept portable_integer = (std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) <= 8;

// The unsigned integer that is as wide as T.
template <class T>
using bits_of =
    std::conditional_t<sizeof(T) <= 2, std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>,
                       std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;

// Without its sign, a NaN is above this and every other float below.
template <class T>
inline constexpr auto infinity_bits =
    static_cast<bits_of<T>>(sizeof(T) == 4 ? 0x7f800000U : 0x7ff0000000000000U);

// The integer type that stands for T. Characters are unsigned, because platforms disagree about them.
template <class T>
constexpr auto find_integer() {
    if constexpr (std::is_enum_v<T>) {
        return find_integer<std::underlying_type_t<T>>();
    } else if constexpr (std::is_same_v<T, char> || std::is_same_v<T, wchar_t>) {
        return std::make_unsigned_t<T>{};
    } else {
        return T{};
    }
}

template <class T>
using integer_of = decltype(find_integer<T>());

template <class T>
RECS_INLINE constexpr std::uint64_t widen(T value) {
    return static_cast<std::uint64_t>(static_cast<integer_of<T>>(value));
}

// Any value of a signed or unsigned 64-bit integer.
struct wide_integer {
    std::uint64_t bits = 0;
    bool negative = false;

    // From the low `width` bits, of which the rest must be zero or their extension.
    static constexpr wide_integer from(std::uint64_t bits, bool is_signed, std::size_t width = 64) {
        const bool negative = is_signed && (bits >> (width - 1) & 1U) != 0;
        return {negative ? bits | ~std::uint64_t{0} << (width - 1) : bits, negative};
    }

    // The bits of a T, which need not be a value of it.
    template <class T>
    static constexpr wide_integer of(bits_of<T> bits) {
        return from(bits, std::is_signed_v<integer_of<T>>, 8 * sizeof(T));
    }
};

// Calls f(name, widened value).
template <class Enum, class F>
constexpr void walk_enumerators(F&& f) {
    auto visit = [&](std::string_view name, Enum value) { f(name, widen(value)); };
    shape_of<Enum>::template recs_enumerators<Enum>(visit);
}

struct enumerator {
    std::string_view name;
    std::uint64_t value = 0;  // Widened.
};

using enumerator_list = arena_list<enumerator>;

RECS_NOINLINE inline void add_enumerator(arena& memory, enumerator_list& all, std::string_view name,
                                         std::uint64_t value) {
    all.add(memory, {name, value});
}

template <class Enum>
enumerator_list enumerators_of(arena& memory) {
    enumerator_list all;
    walk_enumerators<Enum>(
        [&](std::string_view name, std::uint64_t value) { add_enumerator(memory, all, name, value); });
    return all;
}

// An enum without a fixed type holds only what fits in the bits that its enumerators need.
template <class T>
concept bounded_enum = std::is_enum_v<T> && shared_type<T> && !requires { T{std::underlying_type_t<T>{}}; };

struct enum_bounds {
    std::uint64_t largest = 0;
    bool any_negative = false;

    [[nodiscard]] constexpr bool hold(wide_integer value) const {
        return (any_negative || !value.negative) && (value.negative ? ~value.bits : value.bits) <= largest;
    }
};

template <class Enum>
constexpr enum_bounds find_bounds() {
    enum_bounds bounds;
    walk_enumerators<Enum>([&](std::string_view, std::uint64_t bits) {
        const bool negative = wide_integer::from(bits, std::is_signed_v<integer_of<Enum>>).negative;
        bounds.largest |= negative ? ~bits : bits;
        bounds.any_negative = bounds.any_negative || negative;
    });
    if (bounds.largest != 0) {
        bounds.largest = ~std::uint64_t{0} >> std::countl_zero(bounds.largest);
    }
    return bounds;
}

template <class Enum>
RECS_PER_LIBRARY inline constexpr enum_bounds bounds_of = find_bounds<Enum>();

// Every pattern of its bits is a value.
template <class T>
concept plain_number =
    !has_codec<T> &&
    (portable_float<T> || (portable_integer<T> && !std::is_same_v<integer_of<T>, bool> && !bounded_enum<T>));

// Whether a T is the same bytes in memory as in a save.
template <class T>
constexpr bool saved_as_is() {
    if constexpr (array_length<T> != 0) {
        using element = array_element_t<T>;
        return !has_codec<T> && sizeof(T) == array_length<T> * sizeof(element) && saved_as_is<element>();
    } else {
        return std::endian::native == std::endian::little && !std::is_volatile_v<T> && plain_number<T>;
    }
}

}  // namespace recs::detail
