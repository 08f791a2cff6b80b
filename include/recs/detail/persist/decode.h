// Reads whole values from a save, where their type is unchanged.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "recs/detail/persist/assign_exactly.h"
#include "recs/detail/persist/save_format.h"

namespace recs::detail {

// Undoes `encoder` for a component that is direct throughout. Even so a value may not fit, if it is forged or
// its bit-field has shrunk.
struct decoder {
    const std::byte* next;
    bool wide_integers;  // As format 1 has them.
    bool fitted = true;

    template <class T>
    RECS_INLINE void operator()(name_list, T& field) {
        decode(field);
    }

    template <class T>
    RECS_INLINE void decode([[maybe_unused]] T& value) {
        if constexpr (form_of<T> <= saved_form::record) {
            decode_direct(value);
        }
    }

    template <class T>
    RECS_INLINE void decode_direct(T& value) {
        if constexpr (portable_integer<T> && !std::is_same_v<T, bool>) {
            if (wide_integers) [[unlikely]] {
                const auto bits = get<std::uint64_t>();
                fitted &= assign_exactly(value, wide_integer::from(bits, std::is_signed_v<integer_of<T>>));
                return;
            }
        } else if constexpr (array_length<T> != 0 && saved_as_is<T>()) {
            if (wide_integers) [[unlikely]] {
                for (auto& item : value) {
                    decode(item);
                }
                return;
            }
        }
        if constexpr (saved_as_is<T>()) {
            std::memcpy(&value, next, sizeof value);
            next += sizeof value;
        } else if constexpr (portable_integer<T>) {
            fitted &= assign_exactly(value, wide_integer::of<T>(get<bits_of<T>>()));
        } else if constexpr (portable_float<T>) {
            const auto bits = get<bits_of<T>>();
            std::memcpy(&value, &bits, sizeof bits);
        } else if constexpr (std::is_same_v<T, entity>) {
            value = entity::from_bits(get<std::uint64_t>());
        } else if constexpr (std::is_same_v<T, union_bytes>) {
            value.assign(next, value.layout.mask.size());
            next += value.layout.mask.size();
        } else if constexpr (array_length<T> != 0) {
            for (auto& item : value) {
                decode(item);
            }
        } else {
            walk_saved_fields(value, *this, [this] { fitted = false; });
            next += has_no_field(value) ? 1 : 0;
        }
    }

    template <class Unsigned>
    RECS_INLINE Unsigned get() {
        next += sizeof(Unsigned);
        return read_little<Unsigned>(next - sizeof(Unsigned));
    }
};

}  // namespace recs::detail
