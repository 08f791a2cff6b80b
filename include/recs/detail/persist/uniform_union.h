// A saved union that only gave several views of one row of numbers, and so can be read into plain fields.
// Vector libraries turn such views on and off by platform and flag, and a save must load either way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "recs/detail/persist/saved_type.h"

namespace recs::detail {

// Whether all of a layout is numbers of this form, such as "f4", each at a multiple of its size. A member
// without a portable value counts as another view of them.
inline bool holds_only(const saved_member& member, const char* form, std::uint64_t size) {
    const char* const layout = member.layout.data();
    for (std::size_t at = 0; at != member.layout.size(); ++at) {
        if (layout[at] != '@') {
            continue;
        }
        char* after = nullptr;
        if (std::strtoull(layout + at + 1, &after, 10) % size != 0 || *after != ':') {
            return false;
        }
        ++after;
        if (*after != '{' && *after != '[' && std::strncmp(after, form, 2) != 0 &&
            std::strncmp(after, "bytes", 5) != 0) {
            return false;
        }
    }
    return layout[0] == '@';
}

inline bool is_number_form(char kind, char size) {
    const bool is_integer = kind == 'i' || kind == 'u';
    return ((is_integer || kind == 'f') && (size == '4' || size == '8')) ||
           (is_integer && (size == '1' || size == '2'));
}

// Gives the union a child for each member that is one number, if those fill it and it holds nothing else.
RECS_COLD inline void list_numbers_of(arena& memory, saved_type& saved_union) {
    arena_list<saved_type> numbers;
    sorted_keys offsets;
    const char* form = nullptr;
    for (const saved_member& member : saved_union.members) {
        std::string_view own = member.layout;
        own.remove_prefix(own.find(':') + 1);
        if (own.size() != 2 || !is_number_form(own[0], own[1])) {
            continue;
        }
        form = own.data();
        saved_type& number = numbers.add(memory);
        number.size = static_cast<std::uint64_t>(own[1] - '0');
        number.is_signed = own[0] == 'i';
        number.code = own[0] == 'f'      ? (number.size == 4 ? type_code::float32 : type_code::float64)
                      : number.is_signed ? type_code::signed_integer
                                         : type_code::unsigned_integer;
        number.name = member.name;
        number.parent = saved_union.parent;
        const std::uint64_t offset = std::strtoull(member.layout.data() + 1, nullptr, 10);
        if (offset >= saved_union.size) {
            return;
        }
        offsets.add(memory, offset, numbers.size() - 1);
        number.offset = saved_union.offset + offset;
    }
    offsets.sort();
    std::size_t distinct = 0;
    for (const sorted_keys::entry& offset : offsets) {
        distinct += offsets.find(offset.number) == offset.place ? 1U : 0U;
    }
    if (numbers.empty() || distinct * numbers[0].size != saved_union.size) {
        return;
    }
    for (const saved_member& member : saved_union.members) {
        if (!holds_only(member, form, numbers[0].size)) {
            return;
        }
    }
    saved_union.children = numbers;
}

}  // namespace recs::detail
