// All that gives the bits of a union's member their meaning, as text: "@0:{id@4:u4,kind@0:u1}".
#pragma once

#include <bit>
#include <string_view>

#include "recs/detail/persist/member_layout.h"
#include "recs/detail/persist/sorted_keys.h"
#include "recs/detail/persist/text_builder.h"

namespace recs::detail {

inline std::string_view sorted_list(arena& memory, const sorted_keys& items) {
    items.sort();
    text_builder text{memory};
    text.add({"{"});
    for (const sorted_keys::entry& item : items) {
        text.add({&item == items.begin() ? "" : ",", item.name});
    }
    text.add({"}"});
    return text.finish();
}

RECS_COLD inline std::string_view layout_text(arena& memory, const member_layout& member) {
    text_builder text{memory};
    text.add({std::endian::native == std::endian::little ? "@" : "big@", member.offset()});
    if (member.is_bit_field) {
        text.add({".", member.start % 8, "+", member.width});
    }
    sorted_keys items;
    switch (member.kind) {
    case member_kind::boolean:
        text.add({":bool"});
        break;
    case member_kind::integer:
        text.add({member.is_signed ? ":i" : ":u", member.size});
        break;
    case member_kind::floating:
        text.add({":f", member.size});
        break;
    case member_kind::handle:
        text.add({":entity"});
        break;
    case member_kind::enumeration:
        for (const enumerator& each : member.enumerators) {
            items.add(memory,
                      join_text(memory, {each.name, "=", wide_integer::from(each.value, member.is_signed)}),
                      0);
        }
        text.add({":enum", member.size, sorted_list(memory, items)});
        break;
    case member_kind::array:
        // With one element the stride means nothing, and platforms pad differently.
        text.add({":[", member.length(), "*", member.length() == 1 ? 0 : member.parts[0].size, "]",
                  layout_text(memory, member.parts[0])});
        break;
    case member_kind::record:
        for (const member_layout& part : member.parts) {
            items.add(memory, join_text(memory, {part.names[0], layout_text(memory, part)}), 0);
        }
        text.add({":", sorted_list(memory, items)});
        break;
    case member_kind::opaque:
        text.add({":bytes", member.size});
        break;
    }
    return text.finish();
}

}  // namespace recs::detail
