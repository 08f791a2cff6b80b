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
#include "recs/detail/persist/numbers.h"
#include "recs/detail/persist/union_bytes.h"

namespace recs::detail {

template <class T>
concept byte_string = is_string<T> && sizeof(typename T::value_type) == 1;

// Vectors, and strings of wide characters.
template <class T>
concept growing_sequence = is_vector<T> || (is_string<T> && !byte_string<T>);

// Room that is known to suffice.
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
    std::size_t depth = 0;  // In vectors.
    std::size_t deepest = 0;
    bool has_invalid_enum = false;

    template <class Unsigned>
    void put(Unsigned) {
        size += sizeof(Unsigned);
    }

    void put_raw(const void*, std::size_t count) { size += count; }
    void put_bytes(const void*, std::size_t count) { size += sizeof(std::uint64_t) + count; }
};

template <class T>
RECS_INLINE bool has_no_field(const T& record) {
    bool none = true;
    walk_saved_fields(record, [&](name_list, const auto&) { none = false; });
    return none;
}

// A save has each integer at its own width. A checksum widens them to 64 bits, since `long` and others
// differ between platforms, and takes all NaNs as one, since processors make different ones.
enum class purpose { save, checksum };

// `Owner` is the component or resource, so that the compiler names it in a refusal.
template <class Owner, purpose For, class Writer>
struct encoder {
    Writer& out;

    template <class T>
    RECS_INLINE void operator()(name_list, const T& field) const {
        encode(field);
    }

    template <class T>
    RECS_INLINE void encode(const T& value) const {
        if constexpr (std::is_same_v<T, bool>) {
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
        } else if constexpr (byte_string<T>) {
            out.put_bytes(value.data(), value.size());
        } else if constexpr (growing_sequence<T>) {
            encode_growing(value);
        } else if constexpr (For == purpose::save && saved_as_is<T>()) {
            out.put_raw(&value, sizeof value);
        } else if constexpr (array_length<T> != 0) {
            for (const auto& item : value) {
                encode(item);
            }
        } else if constexpr (record_type<T>) {
            shape_of<T>::template recs_require_portable<Owner>();
            walk_saved_fields(value, *this);
            if (has_no_field(value)) {
                out.put(std::uint8_t{0});
            }
        } else {
            static_assert(never<list<Owner, T>>, "recs: this component or resource holds a type that has no "
                                                 "portable value; mark it 'saved = false'");
        }
    }

private:
    template <class T>
    RECS_INLINE void encode_integer(const T& value) const {
        if constexpr (For == purpose::checksum) {
            out.put(widen(value));
        } else if constexpr (bounded_enum<T>) {
            bits_of<T> bits = 0;  // As bytes, because it may be no value of T.
            std::memcpy(&bits, const_cast<const std::remove_cv_t<T>*>(&value), sizeof bits);
            if constexpr (std::is_same_v<Writer, size_counter>) {
                out.has_invalid_enum |= !bounds_of<T>.hold(wide_integer::of<T>(bits));
            }
            out.put(bits);
        } else {
            out.put(static_cast<bits_of<T>>(value));
        }
    }

    // Not forced inline, because a type may hold a vector of itself.
    template <class T>
    RECS_NOINLINE void encode_growing(const T& items) const {
        out.put(std::uint64_t{items.size()});
        if constexpr (std::is_same_v<Writer, size_counter>) {
            out.deepest = ++out.depth > out.deepest ? out.depth : out.deepest;
        }
        if constexpr (For == purpose::save && saved_as_is<typename T::value_type>()) {
            out.put_raw(items.data(), items.size() * sizeof(typename T::value_type));
        } else {
            for (const typename T::value_type& item : items) {
                encode(item);
            }
        }
        if constexpr (std::is_same_v<Writer, size_counter>) {
            --out.depth;
        }
    }

    template <class T>
    static RECS_INLINE bits_of<T> float_bits(const T& value) {
        using bits_type = bits_of<T>;
        constexpr auto infinity = static_cast<bits_type>(sizeof(T) == 4 ? 0x7f800000U : 0x7ff0000000000000U);
        constexpr bits_type magnitude = ~bits_type{0} >> 1U;
        const auto bits = std::bit_cast<bits_type>(value);
        return For == purpose::checksum && (bits & magnitude) > infinity ? magnitude : bits;
    }
};

template <purpose For, class Writer, class Stored>
RECS_INLINE void encode_stored(Writer& out, const Stored& value) {
    encoder<Stored, For, Writer>{out}.encode(value);
}

template <purpose For, class Stored>
std::size_t encoded_size(const Stored& value) {
    size_counter counter;
    encode_stored<For>(counter, value);
    return counter.size;
}

// Fails to compile, naming the type, unless all of it can be encoded.
template <class Stored>
void require_portable() {
    static_cast<void>(&encoded_size<purpose::save, Stored>);
}

// Calls f(std::type_identity<T>{}) for those of the types that are not `saved = false`.
template <class Types, class F>
void for_each_saved(Types types, F&& f) {
    for_each_type(types, [&]<class T>([[maybe_unused]] std::type_identity<T> type) {
        if constexpr (shape<T>::saved) {
            f(type);
        }
    });
}

template <class... Cs>
constexpr std::array<bool, sizeof...(Cs) + 1> saved_flags(list<Cs...>) {
    return {shape<Cs>::saved...};
}

// By component.
template <class Schema>
inline constexpr auto saved_components = saved_flags(typename schema<Schema>::components{});

// Closes a list of words in a checksum, and in a save of format 1.
inline constexpr std::uint32_t no_more_words = ~std::uint32_t{0};

}  // namespace recs::detail
