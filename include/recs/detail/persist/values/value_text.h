// Numbers, strings and whole trees as JSON text, which does not depend on the locale.
#pragma once

#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "recs/detail/persist/numbers.h"
#include "recs/detail/persist/values/value_node.h"

namespace recs::detail {

// The bytes of the UTF-8 character that the text begins with, or zero if it begins with none.
inline std::size_t utf8_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x80) {
        return 1;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length < 2 || length > 4 || length > text.size()) {
        return 0;
    }
    std::uint32_t code = first & (0x7fU >> length);
    for (const char each : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(each);
        if ((byte & 0xc0U) != 0x80) {
            return 0;
        }
        code = code << 6U | (byte & 0x3fU);
    }
    constexpr std::uint32_t lowest_code[] = {0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return code >= lowest_code[length - 2] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

inline bool is_utf8(std::string_view text) {
    for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
        length = utf8_length(text);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

inline void append_quoted(std::string& out, std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t";
    out += '"';
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        if (const std::size_t found = special.find(each); found != std::string_view::npos) {
            out += {'\\', "\"\\nrt"[found]};
        } else if (byte < 0x20) {
            out += {'\\', 'u', '0', '0', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
        } else {
            out += each;
        }
    }
    out += '"';
}

inline std::string quoted_text(std::string_view text) {
    std::string out;
    append_quoted(out, text);
    return out;
}

// On one line.
inline void append_json(std::string& out, const value_node& node) {
    if (node.has_items()) {
        const bool is_object = node.kind == node_kind::object;
        out += is_object ? '{' : '[';
        for (const value_node& item : node.items) {
            out += &item == node.items.data() ? "" : ", ";
            if (is_object) {
                append_quoted(out, item.key);
                out += ": ";
            }
            append_json(out, item);
        }
        out += is_object ? '}' : ']';
    } else if (node.kind == node_kind::string) {
        append_quoted(out, node.text);
    } else {
        out += node.kind == node_kind::null ? std::string_view{"null"} : node.text;
    }
}

inline std::string json_text(const value_node& node) {
    std::string out;
    append_json(out, node);
    return out;
}

inline value_node boolean_node(bool value) {
    return value_node{node_kind::boolean, value ? "true" : "false"};
}

inline value_node integer_node(wide_integer value) {
    return value_node{node_kind::number, value.negative
                                             ? std::to_string(static_cast<std::int64_t>(value.bits))
                                             : std::to_string(value.bits)};
}

// The shortest text that reads back exactly. It looks at the bits, which -ffast-math cannot assume away.
template <portable_float T>
value_node float_node(bits_of<T> bits) {
    const bits_of<T> magnitude = bits & ~bits_of<T>{0} >> 1U;
    const bool negative = magnitude != bits;
    if (magnitude >= infinity_bits<T>) {
        return value_node{node_kind::string, magnitude > infinity_bits<T> ? "NaN"
                                             : negative                   ? "-Infinity"
                                                                          : "Infinity"};
    }
    if (magnitude == 0) {
        return value_node{node_kind::number,
                          negative ? "-0.0" : "0"};  // To most parsers -0 is the integer 0.
    }
    char text[32];
    return value_node{node_kind::number,
                      {text, std::to_chars(text, text + sizeof text, std::bit_cast<T>(bits)).ptr}};
}

inline value_node bytes_node(std::string_view bytes) {
    value_node list{node_kind::list};
    for (const char byte : bytes) {
        list.items.push_back(integer_node({static_cast<unsigned char>(byte)}));
    }
    return list;
}

// JSON has no string for what is not UTF-8.
inline value_node text_node(std::string_view text) {
    return is_utf8(text) ? value_node{node_kind::string, std::string{text}} : bytes_node(text);
}

}  // namespace recs::detail
