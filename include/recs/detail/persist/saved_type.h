// A type as a save describes it. Nothing in the file is trusted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/frame_reader.h"

namespace recs::detail {

struct saved_enumerator {
    std::string name;
    std::uint64_t value = 0;
};

struct saved_type {
    type_code code{};
    type_code integer{};       // Of an enumeration.
    std::string name;          // Of the field that has this type.
    std::uint64_t length = 0;  // Of an array.
    std::uint64_t size = 0;    // Of every value; zero when that varies.
    std::vector<saved_type> children;
    std::vector<saved_enumerator> enumerators;
    std::uint32_t level = 0;  // Which enclosing record, from the outermost.
    saved_type* enclosing = nullptr;
    const saved_type* parent = nullptr;

    // How it maps to today's type, worked out when the first value is read.
    const char* bound_to = nullptr;
    std::size_t target = nowhere;  // Of a field: its place among today's fields.
    bool reported = false;
    bool renumbered = false;
    std::map<std::uint64_t, std::optional<std::uint64_t>>
        new_values;  // Of enumerators; none for one that is gone.

    // "Body.stops[].x"
    [[nodiscard]] std::string path() const {
        return parent == nullptr ? name
                                 : parent->path() + (parent->code == type_code::record ? '.' + name : "[]");
    }
};

class saved_type_reader {
public:
    // `root` must not move afterwards.
    static bool read(frame_reader& in, saved_type& root) {
        saved_type_reader reader{in};
        return reader.parse(root, 0) && reader.link(root, 0);
    }

private:
    // A length times a size then cannot overflow.
    static constexpr std::uint64_t largest_value = std::uint64_t{1} << 31U;

    explicit saved_type_reader(frame_reader& in) : in_{in} {}

    bool parse(saved_type& type, std::size_t depth) {
        if (depth > deepest_type) {
            return in_.malformed("a type nests too deeply");
        }
        switch (type.code = type_code{in_.get<std::uint8_t>()}) {
        case type_code::boolean:
            type.size = 1;
            return true;
        case type_code::float32:
            type.size = 4;
            return true;
        case type_code::signed_integer:
        case type_code::unsigned_integer:
        case type_code::float64:
        case type_code::handle:
            type.size = 8;
            return true;
        case type_code::string:
            return true;
        case type_code::enumeration:
            return parse_enumeration(type);
        case type_code::array:
            return parse_array(type, depth);
        case type_code::vector:
            return parse(type.children.emplace_back(), depth + 1);
        case type_code::record:
            return parse_record(type, depth);
        case type_code::enclosing_record:
            type.level = in_.get<std::uint32_t>();
            return in_.ok();
        }
        return in_.malformed("a type has an unknown code");
    }

    bool parse_enumeration(saved_type& type) {
        type.size = 8;
        type.integer = type_code{in_.get<std::uint8_t>()};
        if (type.integer != type_code::signed_integer && type.integer != type_code::unsigned_integer) {
            return in_.malformed("an enum is not an integer");
        }
        for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.ok(); --left) {
            saved_enumerator& added = type.enumerators.emplace_back();
            added.name = in_.get_text();
            added.value = in_.get<std::uint64_t>();
        }
        return in_.ok();
    }

    bool parse_array(saved_type& type, std::size_t depth) {
        type.length = in_.get<std::uint64_t>();
        if (type.length == 0 || type.length > largest_value) {
            return in_.malformed("an array has an impossible length");
        }
        return parse(type.children.emplace_back(), depth + 1) &&
               set_size(type, type.length * type.children[0].size);
    }

    bool parse_record(saved_type& type, std::size_t depth) {
        std::uint64_t size = 0;
        bool varies = false;
        for (auto left = in_.get<std::uint32_t>(); left != 0; --left) {
            saved_type& field = type.children.emplace_back();
            field.name = in_.get_text();
            if (!parse(field, depth + 1)) {
                return false;
            }
            size += field.size;
            varies = varies || field.size == 0;
        }
        return in_.ok() && set_size(type, varies ? 0 : type.children.empty() ? 1 : size);
    }

    bool set_size(saved_type& type, std::uint64_t size) {
        type.size = size;
        return size <= largest_value || in_.malformed("a type is impossibly large");
    }

    // Only the first `reachable` open records have a vector between them and here.
    bool link(saved_type& type, std::size_t reachable) {
        if (type.code == type_code::enclosing_record) {
            type.enclosing = type.level < reachable ? open_records_[type.level] : nullptr;
            return type.enclosing != nullptr || in_.malformed("a type contains itself");
        }
        const std::size_t outer = open_records_.size();
        if (type.code == type_code::record) {
            open_records_.push_back(&type);
        }
        for (saved_type& child : type.children) {
            child.parent = &type;
            if (!link(child, type.code == type_code::vector ? outer : reachable)) {
                return false;
            }
        }
        open_records_.resize(outer);
        return true;
    }

    frame_reader& in_;
    std::vector<saved_type*> open_records_;
};

// Of an array or vector. Zero after a failure.
inline std::uint64_t read_length(frame_reader& in, const saved_type& type, std::size_t& vectors) {
    if (type.code == type_code::array) {
        return type.length;
    }
    const auto length = in.get<std::uint64_t>();
    if (length > in.left() || ++vectors > deepest_vectors) {
        in.malformed(length > in.left() ? "a length runs past its end" : "vectors nest too deeply");
        return 0;
    }
    return length;
}

// `vectors` is how many the value lies in.
inline bool skip_value(frame_reader& in, const saved_type& type, std::size_t vectors = 0) {
    if (type.size != 0 || type.code == type_code::string) {
        return in.skip(type.size != 0 ? type.size : in.get<std::uint64_t>());
    }
    if (type.enclosing != nullptr) {
        return skip_value(in, *type.enclosing, vectors);
    }
    const bool is_record = type.code == type_code::record;
    const std::uint64_t length = is_record ? type.children.size() : read_length(in, type, vectors);
    for (std::size_t i = 0; i < length && in.ok(); ++i) {
        skip_value(in, type.children[is_record ? i : 0], vectors);
    }
    return in.ok();
}

}  // namespace recs::detail
