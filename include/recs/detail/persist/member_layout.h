// Where each bit of a type lies in memory, for the members of unions. A generated header is the same on
// every platform, so it only names the members, and the compiler is asked for the rest.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>

#include "recs/detail/base/arena.h"
#include "recs/detail/persist/numbers.h"

namespace recs::detail {

// An `opaque` member has no portable value, and is known only by its size.
enum class member_kind { boolean, integer, enumeration, floating, handle, array, record, opaque };

struct member_layout {
    arena_list<const char*> names;  // The name, then earlier names.
    member_kind kind = member_kind::opaque;
    std::size_t size = 0;  // Of its type.
    // In bits, from the start of what holds it.
    std::uint64_t start = 0;
    std::uint64_t width = 0;
    bool is_bit_field = false;
    bool is_signed = false;     // As saves have it.
    bool extends_sign = false;  // As the platform has it, which differs for characters.
    // As in RECS_MEMBER.
    std::size_t mixed_union = 0;
    std::size_t alternative = 0;
    bool shadowed = false;
    arena_list<member_layout> parts;  // A record's members, or an array's first element.
    enumerator_list enumerators;

    [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(start / 8); }
    [[nodiscard]] std::size_t length() const { return size / parts[0].size; }  // Of an array.
};

// Bits are numbered in the order in which bit-fields take them.
inline std::byte bit_in_byte(std::uint64_t bit) {
    return std::byte{1} << (std::endian::native == std::endian::little ? bit % 8 : 7 - bit % 8);
}

struct pair_layout {
    RECS_MEMBERS(RECS_MEMBER(first, 0, 0, false, "first"), RECS_MEMBER(second, 0, 0, false, "second"))
};

template <class First, class Second>
pair_layout layout_shape(list<std::pair<First, Second>>);

template <class T>
member_layout find_layout(arena& memory);

// Lists the members of one union of a record, or all of its members when `Wanted` is 0.
template <class Record, std::size_t Wanted>
class member_lister {
public:
    static arena_list<member_layout> members(arena& memory) {
        member_lister lister{memory};
        decltype(layout_shape(list<Record>{}))::template recs_members<Record>(lister);
        return lister.members_;
    }

    template <std::size_t Union, class T>
    void recs_member([[maybe_unused]] std::size_t offset, [[maybe_unused]] std::size_t alternative,
                     [[maybe_unused]] bool shadowed, [[maybe_unused]] name_list names) {
        if constexpr (Wanted == 0 || Wanted == Union) {
            member_layout& added = members_.add(memory_, find_layout<std::remove_cv_t<T>>(memory_));
            for (const char* const name : names) {
                added.names.add(memory_, name);
            }
            added.start = std::uint64_t{offset} * 8;
            added.mixed_union = Union;
            added.alternative = alternative;
            added.shadowed = shadowed;
        }
    }

    void recs_hidden_member(name_list names) {
        struct unknown {
            std::byte bytes[sizeof(Record)];
        };
        recs_member<1, unknown>(0, ~std::size_t{0}, true, names);
    }

    // A bit-field has no address, so this sets its bits in memory that is otherwise zero.
    template <std::size_t Union, class T, class Setter>
    void recs_bit_member([[maybe_unused]] Setter set, [[maybe_unused]] std::size_t alternative,
                         [[maybe_unused]] bool shadowed, [[maybe_unused]] name_list names) {
        if constexpr (Wanted == 0 || Wanted == Union) {
            recs_member<Union, T>(0, alternative, shadowed, names);
            std::size_t room = sizeof(Record) + alignof(Record);
            arena scratch;
            void* record = std::memset(scratch.allocate(room), 0, room);
            std::align(alignof(Record), sizeof(Record), record, room);
            set(*static_cast<Record*>(record), all_ones<std::remove_cv_t<T>>());
            find_bits(members_.end()[-1], static_cast<const std::byte*>(record));
        }
    }

private:
    explicit member_lister(arena& memory) : memory_{memory} {}

    template <class T>
    static T all_ones() {
        if constexpr (bounded_enum<T>) {
            return static_cast<T>(bounds_of<T>.any_negative ? ~std::uint64_t{0} : bounds_of<T>.largest | 1U);
        } else {
            return static_cast<T>(static_cast<integer_of<T>>(-1));
        }
    }

    static void find_bits(member_layout& member, const std::byte* record) {
        member.is_bit_field = true;
        member.width = 0;
        for (std::size_t i = 0; i < sizeof(Record); ++i) {
            for (unsigned bit = 0; bit < 8 && record[i] != std::byte{}; ++bit) {
                if ((record[i] & bit_in_byte(bit)) != std::byte{} && member.width++ == 0) {
                    member.start = std::uint64_t{i} * 8 + bit;
                }
            }
        }
    }

    arena& memory_;
    arena_list<member_layout> members_;
};

template <class T>
member_layout find_layout(arena& memory) {
    static_assert(std::is_trivially_destructible_v<T>,
                  "recs: a union whose members differ in type is saved as bytes, so none of them may own "
                  "memory; use std::variant or a recs::codec, or " RECS_LEAVE_IT_OUT);
    member_layout found;
    found.size = sizeof(T);
    found.width = std::uint64_t{sizeof(T)} * 8;
    if constexpr (std::is_same_v<T, bool>) {
        found.kind = member_kind::boolean;
    } else if constexpr (portable_integer<T>) {
        found.is_signed = std::is_signed_v<integer_of<T>>;
        if constexpr (std::is_enum_v<T>) {
            found.kind = member_kind::enumeration;
            found.extends_sign = std::is_signed_v<std::underlying_type_t<T>>;
            found.enumerators = enumerators_of<T>(memory);
        } else {
            found.kind = member_kind::integer;
            found.extends_sign = std::is_signed_v<T>;
        }
    } else if constexpr (portable_float<T>) {
        found.kind = member_kind::floating;
    } else if constexpr (std::is_same_v<T, entity>) {
        found.kind = member_kind::handle;
    } else if constexpr (array_length<T> != 0) {
        found.kind = member_kind::array;
        found.parts.add(memory, find_layout<std::remove_cv_t<array_element_t<T>>>(memory));
    } else if constexpr (requires { layout_shape(list<T>{}); }) {
        found.kind = member_kind::record;
        found.parts = member_lister<T, 0>::members(memory);
    } else if constexpr (std::is_empty_v<T>) {
        found.kind = member_kind::record;
    }
    return found;
}

// Calls f(byte, its bit, the same bit in the member's value) for each bit of a number.
template <class F>
void for_each_bit_of(const member_layout& member, F&& f) {
    for (std::uint64_t i = 0; i < member.width; ++i) {
        const std::uint64_t place = std::endian::native == std::endian::little ? i : member.width - 1 - i;
        f(static_cast<std::size_t>((member.start + i) / 8), bit_in_byte(member.start + i),
          std::uint64_t{1} << place % 64);
    }
}

// A number or a handle, widened as checksums have it. `holder` is what the member lies in.
inline std::uint64_t read_member(const member_layout& member, const std::byte* holder) {
    std::uint64_t bits = 0;
    if (member.kind == member_kind::handle) {
        entity handle;
        std::memcpy(static_cast<void*>(&handle), holder + member.offset(), sizeof handle);
        return handle.bits();
    }
    if (member.is_bit_field || std::endian::native != std::endian::little) {
        for_each_bit_of(member, [&](std::size_t i, std::byte bit, std::uint64_t place) {
            bits |= (holder[i] & bit) != std::byte{} ? place : 0;
        });
    } else {
        std::memcpy(&bits, holder + member.offset(), member.size);
    }
    bits = wide_integer::from(bits, member.extends_sign, static_cast<std::size_t>(member.width)).bits;
    return member.is_signed ? bits : bits & ~std::uint64_t{0} >> (64 - 8 * member.size);
}

// False if the member cannot hold the value.
inline bool write_member(const member_layout& member, std::byte* holder, std::uint64_t bits) {
    if (member.kind == member_kind::handle) {
        const entity handle = entity::from_bits(bits);
        std::memcpy(holder + member.offset(), &handle, sizeof handle);
        return true;
    }
    for_each_bit_of(member, [&](std::size_t i, std::byte bit, std::uint64_t place) {
        holder[i] = (bits & place) != 0 ? holder[i] | bit : holder[i] & ~bit;
    });
    return read_member(member, holder) == bits;
}

}  // namespace recs::detail
