// Feeds a stream or a JSON value to a file_reader. Only this file and recs/json.h know nlohmann-json.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "recs/detail/json/part_splitter.h"

namespace recs::detail {

// nlohmann::json, nlohmann::ordered_json and their like.
template <class T>
concept json_value = requires(const T& value) {
    typename T::json_sax_t;
    value.is_object();
};

// It reads through a stream of its own, which never throws, whatever the caller's is set to do.
inline bool read_whole(read_context& context, std::istream& source, json_limits limits, std::string& text) {
    if (!source) {
        return context.fail_at("the stream",
                               "it is not open for reading, or has already failed; check the file's path");
    }
    std::istream stream{source.rdbuf()};
    constexpr std::size_t block = std::size_t{1} << 14U;
    // A file can tell its length before any of it is read.
    const std::streamsize waiting = stream.rdbuf()->in_avail();
    bool is_too_long = waiting > 0 && std::cmp_greater(waiting, limits.bytes);
    text.reserve(waiting > 0 && !is_too_long ? static_cast<std::size_t>(waiting) + block : 0);
    while (stream && !is_too_long) {
        const std::size_t size = text.size();
        text.resize(size + block);
        stream.read(text.data() + size, block);
        text.resize(size + static_cast<std::size_t>(stream.gcount()));
        is_too_long = text.size() > limits.bytes;
    }
    if (stream.bad()) {
        return context.fail_at("the stream", "it failed while it was read; check that it is a readable file");
    }
    return !is_too_long || context.fail_at("the stream", limits.too_long());
}

inline bool feed(file_reader& reader, std::istream& source, json_limits limits) {
    std::string text;
    if (!read_whole(reader.context(), source, limits, text)) {
        return false;
    }
    part_splitter events{reader, limits, text};
    constexpr bool strict = true;
    constexpr bool ignore_comments = true;
    return nlohmann::json::sax_parse(text, &events, nlohmann::json::input_format_t::json, strict,
                                     ignore_comments) &&
           events.check_end();
}

// The splitter stops it before it recurses too deep.
template <json_value Json>
bool replay(const Json& value, part_splitter& events) {
    if (value.is_structured()) {
        bool ok = value.is_object() ? events.start_object(0) : events.start_array(0);
        for (auto item = value.begin(); ok && item != value.end(); ++item) {
            ok = (value.is_array() || events.key({item.key().begin(), item.key().end()})) &&
                 replay(*item, events);
        }
        return ok && (value.is_object() ? events.end_object() : events.end_array());
    }
    if (value.is_string()) {
        const auto& text = value.template get_ref<const typename Json::string_t&>();
        return events.string({text.begin(), text.end()});
    }
    if (value.is_number_float()) {
        const auto number = value.template get<double>();
        return events.number_float(number, float_node<double>(std::bit_cast<std::uint64_t>(number)).text);
    }
    if (value.is_number()) {
        const auto number = value.template get<std::int64_t>();
        return value.is_number_unsigned() || number >= 0
                   ? events.number_unsigned(value.template get<std::uint64_t>())
                   : events.number_integer(number);
    }
    if (value.is_boolean()) {
        return events.boolean(value.template get<bool>());
    }
    return value.is_null() ? events.null() : events.binary(value);
}

template <json_value Json>
bool feed(file_reader& reader, const Json& source, json_limits limits) {
    part_splitter events{reader, limits};
    return replay(source, events);
}

}  // namespace recs::detail
