// Sorts types by what they are made of, and walks the fields that a generated header lists.
#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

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

// Zero for what is not a C array or std::array.
template <class T>
inline constexpr std::size_t array_length = std::extent_v<T>;

template <class T, std::size_t Count>
inline constexpr std::size_t array_length<std::array<T, Count>> = Count;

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
};

// Calls f(names, field). False when f gave a bit-field a value that it cannot hold.
template <class Record, class F>
RECS_INLINE constexpr bool walk_fields(Record& record, F&& f) {
    field_walker<F> walker{f};
    shape_of<Record>::recs_fields(record, walker);
    return walker.fitted;
}

template <class F, class... Ts>
constexpr void for_each_type(list<Ts...>, [[maybe_unused]] F&& f) {
    in_order{(static_cast<void>(f(std::type_identity<Ts>{})), 0)...};
}

}  // namespace recs::detail
