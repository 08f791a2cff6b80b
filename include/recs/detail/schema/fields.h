// Sorts types by what they are made of, and walks the fields that a generated header lists.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/base/scratch_value.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <class T>
concept marked_type = requires { shape<T>::recs_names; };

template <class T>
concept shared_type = requires { shared_shape(list<T>{}); };

struct pair_shape : record_shape {
    RECS_FIELDS(RECS_FIELD(first, "first"), RECS_FIELD(second, "second"))
};

template <class First, class Second>
pair_shape builtin_shape(list<std::pair<First, Second>>);

template <class T>
record_shape builtin_shape(list<std::array<T, 0>>);

template <class T>
constexpr auto find_shape() {
    if constexpr (marked_type<T>) {
        return shape<T>{};
    } else if constexpr (requires { class_shape(list<T>{}); }) {
        return decltype(class_shape(list<T>{})){};
    } else if constexpr (shared_type<T>) {
        return decltype(shared_shape(list<T>{})){};
    } else if constexpr (requires { builtin_shape(list<T>{}); }) {
        return decltype(builtin_shape(list<T>{})){};
    } else if constexpr (std::is_enum_v<T>) {
        return enum_shape{};
    }
}

// Void for a type that has no table.
template <class T>
using shape_of = decltype(find_shape<std::remove_cv_t<T>>());

template <class T>
concept record_type = std::is_base_of_v<record_shape, shape_of<T>>;

// The table of the private members, and of the bases that are saved as values.
template <class T>
using private_shape_of = decltype(private_shape(list<T>{}));

template <class T>
concept has_private_shape = requires { typename private_shape_of<T>; };

// Zero for what is not a C array or std::array.
template <class T>
inline constexpr std::size_t array_length = std::extent_v<T>;

template <class T, std::size_t Count>
inline constexpr std::size_t array_length<std::array<T, Count>> = Count;

// With its const or volatile.
template <class Array>
using array_element_t = std::remove_reference_t<decltype(std::declval<Array&>()[0])>;

template <class T>
inline constexpr bool is_vector = false;

template <class T, class Allocator>
inline constexpr bool is_vector<std::vector<T, Allocator>> = true;

template <class T>
inline constexpr bool is_string = false;

template <class Char, class Traits, class Allocator>
inline constexpr bool is_string<std::basic_string<Char, Traits, Allocator>> = true;

template <class T>
concept sequence_type = array_length<std::remove_cv_t<T>> != 0 || is_vector<std::remove_cv_t<T>>;

// The name, then earlier names.
using name_list = std::initializer_list<const char*>;

// T, and const if `Model` is.
template <class Model, class T>
using like = std::conditional_t<std::is_const_v<Model>, const T, T>;

// Outside the walker, so that all fields of one size share their code in an unoptimised build.
template <std::size_t Size, std::size_t Alignment>
struct alignas(Alignment) aligned_bytes {
    std::byte bytes[Size];
};

template <class F>
struct field_walker {
    F& f;
    bool fitted = true;

    template <class Field, class... Names>
    RECS_INLINE constexpr void recs_field(Field& field, const Names&... names) {
        f(name_list{names...}, field);
    }

    template <class Record, class Field, class Setter, class... Names>
    RECS_INLINE constexpr void recs_bit_field(Record& record, const Field value, Setter set,
                                              const Names&... names) {
        if constexpr (std::is_const_v<Record>) {
            f(name_list{names...}, value);
        } else {
            Field edited = value;
            f(name_list{names...}, edited);
            fitted = (edited == value || set(record, edited)) && fitted;
        }
    }

    template <class Field, class Record, class... Names>
    RECS_INLINE void recs_packed_field(Record& record, std::size_t offset, const Names&... names) {
        auto* const holder = static_cast<like<Record, void>*>(std::addressof(record));
        visit_unaligned<like<Record, Field>>(static_cast<like<Record, std::byte>*>(holder) + offset,
                                             names...);
    }

    template <std::size_t Place, class Record, class... Names>
    RECS_INLINE void recs_private_field(Record& record, const Names&... names) {
        constexpr auto pointer = pointer_to(private_member<std::remove_const_t<Record>, Place>{});
        using member = pointed_member<std::remove_const_t<decltype(pointer)>>;
        using field = like<Record, typename member::type>;
        // Only a cast in the style of C, or this spelling of one, reaches a private base.
        using owner_reference = like<Record, typename member::owner>&;
        owner_reference owner = owner_reference(record);
        if constexpr (alignof(typename member::owner) < alignof(field)) {
            visit_unaligned<field>(&(owner.*pointer), names...);
        } else {
            f(name_list{names...}, static_cast<field&>(owner.*pointer));
        }
    }

    template <class Base, class Record>
    RECS_INLINE void recs_base(Record& record, const char* name) {
        f(name_list{name}, static_cast<like<Record, Base>&>(record));
    }

private:
    // Where no reference may bind to it, it comes as a copy, which is stored back.
    template <class Field, class... Names>
    RECS_INLINE void visit_unaligned(like<Field, void>* place, const Names&... names) {
        if (reinterpret_cast<std::uintptr_t>(place) % alignof(Field) == 0 ||
            !std::is_trivially_copyable_v<Field>) {
            f(name_list{names...}, *static_cast<Field*>(place));
        } else {
            scratch_value<aligned_bytes<sizeof(Field), alignof(Field)>> copy;
            void* const bytes = std::memcpy(&*copy, place, sizeof(Field));
            f(name_list{names...}, *static_cast<Field*>(bytes));
            if constexpr (!std::is_const_v<Field>) {
                std::memcpy(place, bytes, sizeof(Field));
            }
        }
    }
};

// Calls f(names, field). False when f gave a bit-field a value that it cannot hold.
template <class Record, class F>
RECS_INLINE constexpr bool walk_fields(Record& record, F&& f) {
    field_walker<F> walker{f};
    shape_of<Record>::recs_fields(record, walker);
    return walker.fitted;
}

}  // namespace recs::detail
