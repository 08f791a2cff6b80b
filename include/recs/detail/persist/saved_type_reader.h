// Reads the description of a type that describe.h wrote. Nothing in the file is trusted.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/persist/saved_type.h"

namespace recs::detail {

class saved_type_reader {
public:
    // `root` must not move afterwards.
    RECS_COLD static bool read(frame_reader& in, saved_type& root) {
        saved_type_reader reader{in};
        return reader.parse(root, 0) && reader.link(root, 0);
    }

private:
    // No program has a type this large, and the values of a word cannot overflow.
    static constexpr std::uint64_t largest_value = std::uint64_t{1} << 56U;

    explicit saved_type_reader(frame_reader& in) : in_{in}, memory_{in.memory()} {}

    RECS_COLD bool parse(saved_type& type, std::size_t depth) {
        if (depth > deepest_type) {
            return in_.malformed("a type nests too deeply");
        }
        type.code = type_code{in_.get<std::uint8_t>()};
        if (type.code == type_code::other_names && in_.version() != 1) {
            for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.ok(); --left) {
                type.other_names.add(memory_, in_.get_text());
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
            return parse(add_child(type), depth + 1);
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

    RECS_NOINLINE saved_type& add_child(saved_type& type) { return type.children.add(memory_); }

    bool parse_integer(saved_type& type, type_code code) {
        type.is_signed = code == type_code::signed_integer;
        type.has_own_width = in_.version() != 1;
        type.size = type.has_own_width ? in_.get<std::uint8_t>() : 8;
        return (type.size <= 8 && std::has_single_bit(type.size)) ||
               in_.malformed("an integer has an impossible width");
    }

    bool parse_labelled(saved_type& type, std::uint32_t count, std::size_t depth) {
        for (; count != 0; --count) {
            type.labels.add(memory_, in_.get_text());
            if (!parse(add_child(type), depth + 1)) {
                return false;
            }
        }
        return !type.children.empty() || in_.malformed("a variant is empty");
    }

    bool parse_union(saved_type& type) {
        const auto size = in_.get<std::uint64_t>();
        for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.ok(); --left) {
            saved_member& added = type.members.add(memory_);
            added.name = in_.get_text();
            added.layout = join_text(memory_, {in_.get_text()});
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
            enumerator& added = type.enumerators.add(memory_);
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
        if (!parse(add_child(type), depth + 1)) {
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
            saved_type& field = add_child(type);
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
    RECS_COLD bool link(saved_type& type, std::size_t reachable) {
        if (type.code == type_code::enclosing_record) {
            type.enclosing = type.level < reachable ? open_records_[type.level] : nullptr;
            return type.enclosing != nullptr || in_.malformed("a type contains itself");
        }
        const std::size_t outer = open_records_.size();
        if (type.code == type_code::record) {
            open_records_.add(memory_, &type);
            for (const saved_type& field : type.children) {
                type.places.add(memory_, field.name, type.place_of(field));
                for (const std::string_view name : field.other_names) {
                    type.places.add(memory_, name, type.place_of(field));
                }
                for (const saved_member& member : field.members) {
                    type.places.add(memory_, member.name, type.place_of(field));
                }
            }
            type.places.sort();
        }
        for (saved_type& child : type.children) {
            child.parent = &type;
            if (!link(child, type.may_hold_itself() ? outer : reachable)) {
                return false;
            }
        }
        open_records_.truncate(outer);
        return true;
    }

    frame_reader& in_;
    arena& memory_;
    arena_list<saved_type*> open_records_;
};

}  // namespace recs::detail
