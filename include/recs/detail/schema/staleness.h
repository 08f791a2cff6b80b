// What a generated header's static assertions are written in. Like schema.h, it is part of the format.
#pragma once

#include <type_traits>

namespace recs::detail {

template <class Signature>
struct signature {
    using recs_type = Signature;

    static constexpr bool fits(Signature*) { return true; }
    static constexpr bool fits(...) { return false; }
};

template <class T>
concept any_field = true;

template <class T>
concept bool_field = std::is_same_v<std::remove_cv_t<T>, bool>;

template <class T>
concept enum_field = std::is_enum_v<T>;

template <class T>
concept array_field = std::is_array_v<T>;

template <class T>
concept class_field = std::is_class_v<T> || std::is_union_v<T>;

// By exclusion, because the standard traits leave out __int128 and _Float16 in some modes.
template <class T>
concept number_field = !bool_field<T> && !enum_field<T> && !array_field<T> && !class_field<T>;

template <class T>
concept integer_field = number_field<T> && !std::is_floating_point_v<T>;

template <class T>
concept floating_field = number_field<T> && !std::is_integral_v<T>;

template <class A, class B>
concept same_field = std::is_same_v<std::remove_cv_t<A>, std::remove_cv_t<B>>;

// Still a union, and with no new member that is larger than these.
template <class T, class... Members>
concept union_within = std::is_union_v<T> && ((sizeof(T) < sizeof(Members) + alignof(T)) || ...);

// No public ones, that is: a type with private fields is not an aggregate.
template <class T>
concept without_fields = std::is_empty_v<T> || !std::is_aggregate_v<T>;

}  // namespace recs::detail
