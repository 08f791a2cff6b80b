// Goes through the values of a saved type without knowing today's, and refuses one by its path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/persist/saved_type.h"

namespace recs::detail {

// These return false, for the caller to pass on.
RECS_COLD inline bool refuse(frame_reader& in, std::string_view path, text_pieces cause) {
    return in.ok() && in.refuse({"cannot load '", path, "': ", join_text(in.memory(), cause)});
}

RECS_COLD inline bool refuse(frame_reader& in, const saved_type& type, text_pieces cause) {
    return in.ok() && refuse(in, type.path(in.memory()), cause);
}

RECS_COLD inline bool refuse(frame_reader& in, const saved_type& type, const char* cause) {
    return refuse(in, type, {text_piece{cause}});
}

RECS_COLD inline bool refuse_value(frame_reader& in, const saved_type& type, text_piece value) {
    return refuse(in, type, {"its type cannot hold the saved value ", value});
}

// Of a number or a handle.
inline wide_integer read_bits(frame_reader& in, const saved_type& type) {
    const std::uint64_t bits = type.size == 8   ? in.get<std::uint64_t>()
                               : type.size == 4 ? in.get<std::uint32_t>()
                               : type.size == 2 ? in.get<std::uint16_t>()
                                                : in.get<std::uint8_t>();
    return wide_integer::from(bits, type.is_signed, static_cast<std::size_t>(8 * type.size));
}

// Of an array or vector. Zero after a failure.
inline std::uint64_t read_length(frame_reader& in, const saved_type& type, std::size_t& depth) {
    if (type.code == type_code::array) {
        return type.length;
    }
    const auto length = in.get<std::uint64_t>();
    const bool too_long = length > in.left() / (type.children[0].size == 0 ? 1 : type.children[0].size);
    if (too_long || ++depth > deepest_vectors) {
        in.malformed(too_long ? "a length runs past its end" : "vectors nest too deeply");
        return 0;
    }
    return length;
}

// The type that an optional or a variant holds. Null if it is empty, and after a failure.
inline saved_type* read_choice(frame_reader& in, const saved_type& type, std::size_t& depth) {
    const bool is_optional = type.code == type_code::optional;
    const std::uint32_t choice = is_optional ? in.get<std::uint8_t>() : in.get<std::uint32_t>();
    const bool exists = choice < (is_optional ? 2 : type.children.size());
    if (!exists || ++depth > deepest_vectors) {
        in.malformed(exists ? "vectors nest too deeply" : "an optional or variant is in no known state");
    }
    return !in.ok() || (is_optional && choice == 0) ? nullptr : &type.children[is_optional ? 0 : choice];
}

// `depth` is how many containers, optionals and variants the value lies in.
RECS_NOINLINE inline bool skip_value(frame_reader& in, const saved_type& type, std::size_t depth = 0) {
    if (type.size != 0 || type.code == type_code::string) {
        return in.skip(type.size != 0 ? type.size : in.get<std::uint64_t>());
    }
    if (type.enclosing != nullptr) {
        return skip_value(in, *type.enclosing, depth);
    }
    if (type.code == type_code::unit) {
        return skip_value(in, type.children[0], depth);
    }
    if (type.code == type_code::optional || type.code == type_code::variant) {
        const saved_type* const held = read_choice(in, type, depth);
        return held != nullptr ? skip_value(in, *held, depth) : in.ok();
    }
    const bool is_record = type.code == type_code::record;
    const std::uint64_t length = is_record ? type.children.size() : read_length(in, type, depth);
    if (!is_record && type.children[0].size != 0) {
        return in.skip(length * type.children[0].size);
    }
    for (std::size_t i = 0; i < length && in.ok(); ++i) {
        skip_value(in, type.children[is_record ? i : 0], depth);
    }
    return in.ok();
}

}  // namespace recs::detail
