// The constants of a save. docs/save-format.md is the reference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "recs/detail/persist/encode.h"

namespace recs::detail {

RECS_PER_LIBRARY inline constexpr std::string_view save_magic = "\x89RECS\r\n\x1a";
inline constexpr std::uint32_t save_version = 2;

// They bound the loader's recursion.
inline constexpr std::size_t deepest_type = 64;
inline constexpr std::size_t deepest_vectors = 256;  // Optionals and variants count too.

inline constexpr std::uint8_t no_more_kinds = 0xff;

enum class type_code : std::uint8_t {
    boolean = 1,
    signed_integer,
    unsigned_integer,
    float32,
    float64,
    handle,
    string,
    enumeration,
    array,
    vector,
    record,
    enclosing_record,
    mixed_union,
    other_names,
    optional,
    variant,
    unit,
};

// Of a float, of an integer, or of the integer that an enum is.
template <class T>
inline constexpr type_code number_code = std::is_same_v<T, float>          ? type_code::float32
                                         : std::is_same_v<T, double>       ? type_code::float64
                                         : std::is_signed_v<integer_of<T>> ? type_code::signed_integer
                                                                           : type_code::unsigned_integer;

// Not const, so that no linker folds two of them.
template <class T>
RECS_PER_LIBRARY inline char type_mark = 0;

// Its address stands for T. Libraries that share code must agree on that, so it cannot be a variable.
template <class T>
const char* type_key() {
    return &type_mark<T>;
}

using type_key_address = const char* (*)();

}  // namespace recs::detail
