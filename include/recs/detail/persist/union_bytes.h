// A union whose members differ in type. Nothing says which member is live, so it is kept as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

#include "recs/detail/persist/member_layout.h"

namespace recs::detail {

struct union_layout {
    arena memory;
    arena_list<member_layout> members;  // Those of anonymous structs and unions in it are its own.
    std::size_t offset = 0;             // In its record.
    arena_list<std::byte> mask;         // The bits that some member has. It ends with the last of them.
    bool has_padding = false;
    bool first_covers_all = false;  // Its first member is portable, and has every bit of the mask.

    explicit union_layout(arena_list<member_layout> (*list_members)(arena&)) : members{list_members(memory)} {
        offset = members[0].offset();
        for (const member_layout& member : members) {
            offset = member.offset() < offset ? member.offset() : offset;
        }
        arena_list<std::byte> of_first;
        of_first.add(memory);
        mask.add(memory);
        for (member_layout& member : members) {
            member.start -= std::uint64_t{offset} * 8;
            mark(mask, member, 0, true);
            mark(of_first, member, 0, false);
        }
        first_covers_all = of_first.size() == mask.size() &&
                           std::memcmp(of_first.begin(), mask.begin(), mask.size()) == 0 &&
                           !has_opaque_first(members);
        for (const std::byte bits : mask) {
            has_padding = has_padding || bits != std::byte{0xff};
        }
    }

private:
    void mark(arena_list<std::byte>& bits, const member_layout& member, std::size_t holder,
              bool with_shadowed) {
        const std::size_t at = holder + member.offset();
        if (member.shadowed && !with_shadowed) {
            return;
        }
        if (member.kind == member_kind::record || member.kind == member_kind::array) {
            const bool is_array = member.kind == member_kind::array;
            for (std::size_t i = 0; i < (is_array ? member.length() : member.parts.size()); ++i) {
                mark(bits, member.parts[is_array ? 0 : i], is_array ? at + i * member.parts[0].size : at,
                     with_shadowed);
            }
            return;
        }
        const std::size_t end = holder + static_cast<std::size_t>((member.start + member.width + 7) / 8);
        bits.add_many(memory, end > bits.size() ? end - bits.size() : 0);
        if (member.is_bit_field) {
            for_each_bit_of(member,
                            [&](std::size_t i, std::byte bit, std::uint64_t) { bits[holder + i] |= bit; });
        } else {
            std::memset(bits.begin() + at, 0xff, member.size);
        }
    }

    static bool has_opaque_first(const arena_list<member_layout>& parts) {
        for (const member_layout& part : parts) {
            if (!part.shadowed && (part.kind == member_kind::opaque || has_opaque_first(part.parts))) {
                return true;
            }
        }
        return false;
    }
};

// Stands for such a union among the fields of its record.
struct union_bytes {
    const union_layout& layout;
    std::byte* bytes;  // Const if the record is.

    // With zeros for padding.
    template <class Writer>
    void write(Writer& out) const {
        if (!layout.has_padding) {
            out.put_raw(bytes, layout.mask.size());
            return;
        }
        for (std::size_t i = 0; i < layout.mask.size(); ++i) {
            out.put(std::to_integer<std::uint8_t>(bytes[i] & layout.mask[i]));
        }
    }

    // A first member that has every bit is hashed as fields are, so that recorded checksums stay right.
    template <class Writer>
    void hash(Writer& out) const {
        if (layout.first_covers_all) {
            hash_fields(out, layout.members, bytes);
        } else {
            write(out);
        }
    }

    // What lies past `size` becomes zero. Padding is left alone, since a neighbour may live in it.
    void assign(const std::byte* from, std::size_t size) const {
        for (std::size_t i = 0; i < layout.mask.size(); ++i) {
            bytes[i] = (bytes[i] & ~layout.mask[i]) | (i < size ? from[i] & layout.mask[i] : std::byte{});
        }
    }

private:
    template <class Writer>
    static void hash_fields(Writer& out, const arena_list<member_layout>& fields, const std::byte* holder) {
        for (const member_layout& field : fields) {
            if (!field.shadowed) {
                hash_member(out, field, holder);
            }
        }
        if (fields.empty()) {
            out.put(std::uint8_t{0});
        }
    }

    template <class Writer>
    static void hash_member(Writer& out, const member_layout& member, const std::byte* holder) {
        if (member.kind == member_kind::record) {
            hash_fields(out, member.parts, holder + member.offset());
        } else if (member.kind == member_kind::array) {
            for (std::size_t at = 0; at < member.size; at += member.parts[0].size) {
                hash_member(out, member.parts[0], holder + member.offset() + at);
            }
        } else if (member.kind == member_kind::boolean) {
            out.put(static_cast<std::uint8_t>(read_member(member, holder)));
        } else if (member.kind == member_kind::floating && member.size == 4) {
            out.put(static_cast<std::uint32_t>(read_member(member, holder)));
        } else {
            out.put(read_member(member, holder));
        }
    }
};

// Never destroyed, so that a static object's destructor can still save.
template <class Record, std::size_t Number>
RECS_PER_LIBRARY const union_layout& layout_of_union() {
    static const union_layout* const found = new union_layout{member_lister<Record, Number>::members};
    return *found;
}

}  // namespace recs::detail
