// A type as a save describes it. Nothing in the file is trusted.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/persist/frame_reader.h"

namespace recs::detail {

struct type_match;

// Of a union.
struct saved_member {
    std::string name;
    std::string layout;
};

struct saved_type {
    type_code code{};
    bool is_signed = false;      // Of an integer or enumeration.
    bool has_own_width = false;  // The same. Format 1 gives them all 64 bits.
    std::string name;            // Of the field that has this type. A union goes by its first member's.
    std::uint64_t length = 0;    // Of an array.
    std::uint64_t size = 0;      // Of every value; zero when that varies.
    std::uint64_t offset = 0;    // Of a field, in a record whose size does not vary.
    std::vector<saved_type> children;
    std::map<std::string_view, std::size_t> places;  // Of a record's fields, also by their unions' members.
    std::vector<saved_enumerator> enumerators;
    std::vector<saved_member> members;
    std::vector<std::string> other_names;  // Of a field that is a union of one type.
    std::vector<std::string> labels;       // Of a variant's alternatives, or the one of a unit.
    std::uint32_t level = 0;               // Which enclosing record, from the outermost.
    saved_type* enclosing = nullptr;
    const saved_type* parent = nullptr;

    // The converter's notes: the last of today's types that it was read into, and how they match.
    type_key_address matched_to = nullptr;
    const type_match* match = nullptr;
    bool reported = false;  // As dropped.

    // Whether a value may hold none of its children, so that those may hold it in turn.
    [[nodiscard]] bool may_hold_itself() const {
        return code == type_code::vector || code == type_code::optional || code == type_code::variant;
    }

    // By the first of the names that the record has, so that today's name wins over an earlier one.
    template <class Names>
    [[nodiscard]] const saved_type* find_field(const Names& names) const {
        for (const char* const each : names) {
            if (const auto found = places.find(each); found != places.end()) {
                return &children[found->second];
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::size_t place_of(const saved_type& field) const {
        return static_cast<std::size_t>(&field - children.data());
    }

    // "Body.stops[].x"
    [[nodiscard]] std::string path() const {
        if (parent == nullptr) {
            return name;
        }
        const bool is_element = parent->code == type_code::array || parent->code == type_code::vector;
        return parent->path() + (parent->code == type_code::record ? '.' + name : is_element ? "[]" : "");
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
    // No program has a type this large, and the values of a word cannot overflow.
    static constexpr std::uint64_t largest_value = std::uint64_t{1} << 56U;

    explicit saved_type_reader(frame_reader& in) : in_{in} {}

    bool parse(saved_type& type, std::size_t depth) {
        if (depth > deepest_type) {
            return in_.malformed("a type nests too deeply");
        }
        type.code = type_code{in_.get<std::uint8_t>()};
        if (type.code == type_code::other_names && in_.version() != 1) {
            for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.ok(); --left) {
                type.other_names.emplace_back(in_.get_text());
            }
            type.code = type_code{in_.get<std::uint8_t>()};
        }
        if (in_.version() == 1 && type.code > type_code::enclosing_record) {
            return in_.malformed("a type has an unknown code");
        }
        switch (type.code) {
        case type_code::boolean:
            type.size = 1;
            return true;
        case type_code::float32:
            type.size = 4;
            return true;
        case type_code::signed_integer:
        case type_code::unsigned_integer:
            return parse_integer(type, type.code);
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
        case type_code::optional:
            return parse(type.children.emplace_back(), depth + 1);
        case type_code::record:
            return parse_record(type, depth);
        case type_code::enclosing_record:
            type.level = in_.get<std::uint32_t>();
            return in_.ok();
        case type_code::mixed_union:
            return parse_union(type);
        case type_code::variant:
            return parse_labelled(type, in_.get<std::uint32_t>(), depth);
        case type_code::unit:
            return parse_labelled(type, 1, depth) && set_size(type, type.children[0].size);
        case type_code::other_names:
            break;
        }
        return in_.malformed("a type has an unknown code");
    }

    bool parse_integer(saved_type& type, type_code code) {
        type.is_signed = code == type_code::signed_integer;
        type.has_own_width = in_.version() != 1;
        type.size = type.has_own_width ? in_.get<std::uint8_t>() : 8;
        return (type.size <= 8 && std::has_single_bit(type.size)) ||
               in_.malformed("an integer has an impossible width");
    }

    bool parse_labelled(saved_type& type, std::uint32_t count, std::size_t depth) {
        for (; count != 0; --count) {
            type.labels.emplace_back(in_.get_text());
            if (!parse(type.children.emplace_back(), depth + 1)) {
                return false;
            }
        }
        return !type.children.empty() || in_.malformed("a variant is empty");
    }

    bool parse_union(saved_type& type) {
        const auto size = in_.get<std::uint64_t>();
        for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.ok(); --left) {
            saved_member& added = type.members.emplace_back();
            added.name = in_.get_text();
            added.layout = in_.get_text();
        }
        if (size == 0 || type.members.empty()) {
            return in_.malformed("a union is empty");
        }
        type.name = type.members[0].name;
        return in_.ok() && set_size(type, size);
    }

    bool parse_enumeration(saved_type& type) {
        const type_code integer{in_.get<std::uint8_t>()};
        if (integer != type_code::signed_integer && integer != type_code::unsigned_integer) {
            return in_.malformed("an enum is not an integer");
        }
        parse_integer(type, integer);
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
        if (!parse(type.children.emplace_back(), depth + 1)) {
            return false;
        }
        const std::uint64_t element = type.children[0].size;
        return set_size(type,
                        element <= largest_value / type.length ? type.length * element : largest_value + 1);
    }

    bool parse_record(saved_type& type, std::size_t depth) {
        std::uint64_t size = 0;
        bool varies = false;
        for (auto left = in_.get<std::uint32_t>(); left != 0; --left) {
            saved_type& field = type.children.emplace_back();
            field.name = in_.get_text();
            field.offset = size;
            if (!parse(field, depth + 1) || !set_size(type, size + field.size)) {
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

    // Only the first `reachable` open records have a vector, optional or variant between them and here.
    bool link(saved_type& type, std::size_t reachable) {
        if (type.code == type_code::enclosing_record) {
            type.enclosing = type.level < reachable ? open_records_[type.level] : nullptr;
            return type.enclosing != nullptr || in_.malformed("a type contains itself");
        }
        const std::size_t outer = open_records_.size();
        if (type.code == type_code::record) {
            open_records_.push_back(&type);
            for (const saved_type& field : type.children) {
                type.places.emplace(field.name, type.place_of(field));
                for (const std::string& name : field.other_names) {
                    type.places.emplace(name, type.place_of(field));
                }
                for (const saved_member& member : field.members) {
                    type.places.emplace(member.name, type.place_of(field));
                }
            }
        }
        for (saved_type& child : type.children) {
            child.parent = &type;
            if (!link(child, type.may_hold_itself() ? outer : reachable)) {
                return false;
            }
        }
        open_records_.resize(outer);
        return true;
    }

    frame_reader& in_;
    std::vector<saved_type*> open_records_;
};

}  // namespace recs::detail
