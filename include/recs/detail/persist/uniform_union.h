// A saved union that only gave several views of one row of numbers, and so can be read into plain fields.
// Vector libraries turn such views on and off by platform and flag, and a save must load either way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/saved_type.h"

namespace recs::detail {

// Whether all of a layout is numbers of this form, such as "f4", each at a multiple of its size. A member
// without a portable value counts as another view of them.
inline bool holds_only(const std::string& layout, const std::string& form, std::uint64_t size) {
    for (std::size_t at = 0; (at = layout.find('@', at)) != std::string::npos; ++at) {
        char* after = nullptr;
        if (std::strtoull(layout.c_str() + at + 1, &after, 10) % size != 0 || *after != ':') {
            return false;
        }
        const auto next = static_cast<std::size_t>(after + 1 - layout.c_str());
        if (layout[next] != '{' && layout[next] != '[' && layout.compare(next, form.size(), form) != 0 &&
            layout.compare(next, 5, "bytes") != 0) {
            return false;
        }
    }
    return layout.starts_with('@');
}

inline bool is_number_form(char kind, char size) {
    const bool is_integer = kind == 'i' || kind == 'u';
    return ((is_integer || kind == 'f') && (size == '4' || size == '8')) ||
           (is_integer && (size == '1' || size == '2'));
}

// Gives the union a child for each member that is one number, if those fill it and it holds nothing else.
inline void list_numbers_of(saved_type& saved_union) {
    std::vector<saved_type> numbers;
    std::set<std::uint64_t> offsets;
    std::string form;
    for (const saved_member& member : saved_union.members) {
        const std::string own = member.layout.substr(member.layout.find(':') + 1);
        if (own.size() != 2 || !is_number_form(own[0], own[1])) {
            continue;
        }
        form = own;
        saved_type& number = numbers.emplace_back();
        number.size = static_cast<std::uint64_t>(own[1] - '0');
        number.is_signed = own[0] == 'i';
        number.code = own == "f4"        ? type_code::float32
                      : own == "f8"      ? type_code::float64
                      : number.is_signed ? type_code::signed_integer
                                         : type_code::unsigned_integer;
        number.name = member.name;
        number.parent = saved_union.parent;
        const std::uint64_t offset = std::strtoull(member.layout.c_str() + 1, nullptr, 10);
        if (offset >= saved_union.size) {
            return;
        }
        offsets.insert(offset);
        number.offset = saved_union.offset + offset;
    }
    if (numbers.empty() || offsets.size() * numbers[0].size != saved_union.size) {
        return;
    }
    for (const saved_member& member : saved_union.members) {
        if (!holds_only(member.layout, form, numbers[0].size)) {
            return;
        }
    }
    saved_union.children = std::move(numbers);
}

}  // namespace recs::detail
