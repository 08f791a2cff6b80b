// Values as bytes that are the same on every platform, for checksums and saves.
// Every value takes at least one byte, so that no count in a file can outgrow the file.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>

#include "recs/detail/persist/frame_writer.h"
#include "recs/detail/persist/kept_types.h"
#include "recs/detail/persist/numbers.h"
#include "recs/detail/persist/saved_forms.h"

namespace recs::detail {

// Room that is known to suffice, for types that are direct throughout.
struct raw_writer {
    std::byte* next;

    template <class Unsigned>
    RECS_INLINE void put(Unsigned value) {
        write_little(next, value);
        next += sizeof value;
    }

    RECS_INLINE void put_raw(const void* bytes, std::size_t count) {
        std::memcpy(next, bytes, count);
        next += count;
    }
};

// Writes nothing, and notes what a loader has limits for.
struct size_counter {
    std::size_t size = 0;
    std::size_t depth = 0;  // In containers, optionals and variants.
    std::size_t deepest = 0;
    bool has_invalid_enum = false;
    bool has_valueless_variant = false;
    bool is_direct = true;     // It met only direct forms, so `size` holds for every value.
    bool only_direct = false;  // It skips the others, and so calls no codec.

    template <class Unsigned>
    void put(Unsigned) {
        size += sizeof(Unsigned);
    }

    void put_raw(const void*, std::size_t count) { size += count; }
    void put_bytes(const void*, std::size_t count) { size += sizeof(std::uint64_t) + count; }
};

// A save has each integer at its own width. A checksum widens them to 64 bits, since `long` and others
// differ between platforms, and takes all NaNs as one, since processors make different ones. A
// comparison is a checksum that never leaves the program, so it takes pointers too.
enum class purpose { save, checksum, comparison };

// `Owner` is the component or resource, so that the compiler names it in a refusal.
template <class Owner, purpose For, class Writer>
struct encoder {
    Writer& out;

    template <class T>
    RECS_INLINE void operator()(name_list, const T& field) const {
        encode(field);
    }

    template <class T>
    RECS_INLINE void encode([[maybe_unused]] const T& value) const {
        if constexpr (form_of<T> > saved_form::record) {
            if constexpr (is_counting) {
                out.is_direct = false;
                out.only_direct ? void() : encode_indirect(value);
            } else if constexpr (!std::is_same_v<Writer, raw_writer>) {
                encode_indirect(value);
            }
        } else if constexpr (std::is_same_v<T, bool>) {
            out.put(static_cast<std::uint8_t>(value));
        } else if constexpr (portable_integer<T>) {
            encode_integer(value);
        } else if constexpr (portable_float<T>) {
            out.put(float_bits(value));
        } else if constexpr (std::is_same_v<T, union_bytes>) {
            if constexpr (For == purpose::save) {
                value.write(out);
            } else {
                value.hash(out);
            }
        } else if constexpr (std::is_same_v<T, entity>) {
            out.put(value.bits());
        } else if constexpr (For == purpose::save && saved_as_is<T>()) {
            out.put_raw(&value, sizeof value);
        } else if constexpr (array_length<T> != 0) {
            for (const auto& item : value) {
                encode(item);
            }
        } else {
            if constexpr (record_type<T> && For != purpose::comparison) {
                shape_of<T>::template recs_require_portable<Owner>();
                shape_of<T>::template recs_require_codecs<T, Owner>();
                static_assert(
                    !requires { shape_of<T>::recs_has_private_parts; } || has_private_shape<T>,
                    "recs: recs-gen did not see that this class is saved, and left out its private members; "
                    "put its owner's codec in a header that recs-gen reads, and regenerate");
            }
            walk_saved_fields(value, *this);
            if (has_no_field(value)) {
                out.put(std::uint8_t{0});
            }
        }
    }

private:
    static constexpr bool is_counting = std::is_same_v<Writer, size_counter>;

    template <class T>
    RECS_INLINE void encode_integer(const T& value) const {
        if constexpr (For != purpose::save) {
            out.put(widen(value));
        } else if constexpr (bounded_enum<T>) {
            bits_of<T> bits = 0;  // As bytes, because it may be no value of T.
            std::memcpy(&bits, const_cast<const std::remove_cv_t<T>*>(&value), sizeof bits);
            if constexpr (is_counting) {
                out.has_invalid_enum |= !bounds_of<T>.hold(wide_integer::of<T>(bits));
            }
            out.put(bits);
        } else {
            out.put(static_cast<bits_of<T>>(value));
        }
    }

    // Not forced inline, because a type may hold a container of itself.
    template <class T>
    RECS_NOINLINE void encode_indirect([[maybe_unused]] const T& value) const {
        if constexpr (form_of<T> == saved_form::codec) {
            encode<encoded_t<T>>(codec<std::remove_cv_t<T>>::encode(value));
        } else if constexpr (form_of<T> == saved_form::stand_in) {
            encode(stand_in<T>::encode(value));
        } else if constexpr (form_of<T> == saved_form::string) {
            out.put_bytes(value.data(), value.size());
        } else if constexpr (For == purpose::comparison &&
                             (std::is_pointer_v<T> || std::is_member_pointer_v<T>)) {
            out.put_raw(static_cast<const void*>(&value), sizeof(T));
        } else if constexpr (form_of<T> == saved_form::none) {
            static_assert(
                never<list<Owner, T>>,
                "recs: this component or resource holds a type that has no portable value, or a struct that "
                "recs-gen has not seen; specialise recs::codec in a header that it reads, "
                "or " RECS_LEAVE_IT_OUT);
        } else if constexpr (is_counting) {
            out.deepest = ++out.depth > out.deepest ? out.depth : out.deepest;
            encode_holder(value);
            --out.depth;
        } else {
            encode_holder(value);
        }
    }

    template <optional_type T>
    void encode_holder(const T& value) const {
        out.put(static_cast<std::uint8_t>(value.has_value()));
        if (value.has_value()) {
            encode(*value);
        }
    }

    template <variant_type T>
    void encode_holder(const T& value) const {
        if constexpr (is_counting) {
            out.has_valueless_variant |= value.valueless_by_exception();
        }
        out.put(static_cast<std::uint32_t>(value.index()));
        with_alternative<T>(value.index(), [&](auto i) { encode(get<i()>(value)); });
    }

    template <container_type T>
    void encode_holder(const T& items) const {
        using element = typename T::value_type;
        out.put(static_cast<std::uint64_t>(std::distance(items.begin(), items.end())));
        if constexpr (For == purpose::save && (is_vector<T> || is_string<T>) && saved_as_is<element>()) {
            out.put_raw(items.data(), items.size() * sizeof(element));
        } else if constexpr (For != purpose::save && unordered_container<T> && !is_counting) {
            // A sum does not depend on the order.
            std::uint64_t sum = 0;
            Writer each;
            for (const element& item : items) {
                each.restart();
                encoder{each}.encode(item);
                sum += each.finish();
            }
            out.put(sum);
        } else {
            for (const element& item : items) {
                encode(item);
            }
        }
    }

    template <class T>
    static RECS_INLINE bits_of<T> float_bits(const T& value) {
        using bits_type = bits_of<T>;
        constexpr bits_type magnitude = ~bits_type{0} >> 1U;
        const auto bits = std::bit_cast<bits_type>(value);
        return For != purpose::save && (bits & magnitude) > infinity_bits<T> ? magnitude : bits;
    }
};

template <purpose For, class Writer, class Stored>
RECS_INLINE void encode_stored(Writer& out, const Stored& value) {
    encoder<Stored, For, Writer>{out}.encode(value);
}

// The bytes that every value of the type takes, or zero if it is not direct throughout.
template <purpose For, class Stored>
std::size_t direct_size(const Stored& sample) {
    size_counter counter;
    counter.only_direct = true;
    encode_stored<For>(counter, sample);
    return counter.is_direct ? counter.size : 0;
}

// Fails to compile, naming the type, unless all of it can be encoded.
template <class Stored>
void require_portable() {
    static_cast<void>(&direct_size<purpose::save, Stored>);
}

// Closes a list of words in a checksum, and in a save of format 1.
inline constexpr std::uint32_t no_more_words = ~std::uint32_t{0};

}  // namespace recs::detail
