// A type as a save describes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/persist/sorted_keys.h"

namespace recs::detail {

struct type_match;

// Of a union.
struct saved_member {
    std::string_view name;
    std::string_view layout;  // A null byte follows it.
};

struct saved_type {
    type_code code{};
    bool is_signed = false;      // Of an integer or enumeration.
    bool has_own_width = false;  // The same. Format 1 gives them all 64 bits.
    std::string_view name;       // Of the field that has this type. A union goes by its first member's.
    std::uint64_t length = 0;    // Of an array.
    std::uint64_t size = 0;      // Of every value; zero when that varies.
    std::uint64_t offset = 0;    // Of a field, in a record whose size does not vary.
    arena_list<saved_type> children;
    sorted_keys places;  // Of a record's fields, also by their unions' members.
    enumerator_list enumerators;
    arena_list<saved_member> members;
    arena_list<std::string_view> other_names;  // Of a field that is a union of one type.
    arena_list<std::string_view> labels;       // Of a variant's alternatives, or the one of a unit.
    std::uint32_t level = 0;                   // Which enclosing record, from the outermost.
    saved_type* enclosing = nullptr;
    const saved_type* parent = nullptr;

    // The converter's notes.
    type_match* matches = nullptr;  // For each of today's types that it was read into, the earliest first.
    bool reported = false;          // As dropped.

    // Whether a value may hold none of its children, so that those may hold it in turn.
    [[nodiscard]] bool may_hold_itself() const {
        return code == type_code::vector || code == type_code::optional || code == type_code::variant;
    }

    // By the first of the names that the record has, so that today's name wins over an earlier one.
    [[nodiscard]] RECS_NOINLINE saved_type* find_field(const char* const* names,
                                                       const char* const* names_end) const {
        for (; names != names_end; ++names) {
            if (const std::size_t place = places.find(*names); place != nowhere) {
                return &children[place];
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::size_t place_of(const saved_type& field) const {
        return static_cast<std::size_t>(&field - children.begin());
    }

    // "Body.stops[].x"
    [[nodiscard]] RECS_COLD std::string_view path(arena& memory) const {
        text_builder text{memory};
        add_path(text);
        return text.finish();
    }

private:
    RECS_COLD void add_path(text_builder& text) const {
        if (parent == nullptr) {
            text.add({name});
            return;
        }
        parent->add_path(text);
        if (parent->code == type_code::record) {
            text.add({".", name});
        } else if (parent->code == type_code::array || parent->code == type_code::vector) {
            text.add({"[]"});
        }
    }
};

}  // namespace recs::detail
