// Recognises the types of the standard library and of Eigen by their members, so that no program pays for
// including their headers. A generated header has a table for each of the user's classes and for none of the
// standard's, so a class of the user's that has the same members is never mistaken for one.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

#include "recs/detail/schema/fields.h"

namespace recs::detail {

template <class T>
concept library_class = std::is_class_v<T> && !record_type<T>;

// Views and spans own nothing, and have no allocator.
template <class T>
concept container_type = library_class<T> && requires(T& items) {
    typename T::allocator_type;
    items.begin() != items.end();
    items.clear();
};

template <class T>
concept keyed_container = container_type<T> && requires { typename T::key_type; };

template <class T>
concept map_container = keyed_container<T> && requires { typename T::mapped_type; };

template <class T>
concept unordered_container = keyed_container<T> && requires { typename T::hasher; };

// std::queue, std::stack and std::priority_queue.
template <class T>
concept container_adaptor = library_class<T> && requires(T& items) {
    typename T::container_type;
    items.pop();
};

template <container_adaptor T>
struct adaptor_access : T {
    static constexpr auto container = &adaptor_access::c;
};

template <class T>
concept optional_type = library_class<T> && requires(T& value) {
    typename T::value_type;
    value.has_value();
    value.reset();
};

template <class T>
concept variant_type = library_class<T> && requires(T& value) { value.valueless_by_exception(); };

// For decltype only.
template <template <class...> class Template, class... Ts>
list<Ts...> arguments_of(const Template<Ts...>*);

template <class T>
using argument_list = decltype(detail::arguments_of(static_cast<T*>(nullptr)));

// Calls f(std::integral_constant<std::size_t, I>{}) for the I that equals `chosen`, if any does.
template <class Variant, class F>
void with_alternative(std::size_t chosen, F&& f) {
    [&]<std::size_t... Is>(std::index_sequence<Is...>) {
        in_order{
            (Is == chosen ? static_cast<void>(f(std::integral_constant<std::size_t, Is>{})) : void(), 0)...};
    }(std::make_index_sequence<argument_list<Variant>::size>{});
}

template <class T>
inline constexpr bool is_tuple = false;

template <class... Ts>
inline constexpr bool is_tuple<std::tuple<Ts...>> = true;

template <class T>
concept tuple_or_pair = is_tuple<std::remove_cv_t<T>> || std::is_same_v<shape_of<T>, pair_shape>;

// "0", "1" and so on.
template <std::size_t I, char... Digits>
struct decimal : decimal<I / 10, static_cast<char>('0' + I % 10), Digits...> {};

template <char... Digits>
struct decimal<0, Digits...> {
    RECS_PER_LIBRARY static constexpr char text[] = {Digits..., '\0'};
};

template <>
struct decimal<0> : decimal<0, '0'> {};

// Calls f(names, element).
template <class Tuple, class F>
RECS_INLINE void walk_tuple([[maybe_unused]] Tuple& items, [[maybe_unused]] F& f) {
    [&]<std::size_t... Is>(std::index_sequence<Is...>) {
        in_order{(static_cast<void>(f(name_list{decimal<Is>::text}, std::get<Is>(items))), 0)...};
    }(std::make_index_sequence<std::tuple_size_v<std::remove_const_t<Tuple>>>{});
}

template <class T>
concept bitset_type = library_class<T> && requires(T& bits) { bits.flip().to_ullong(); };

template <class T>
concept duration_type = library_class<T> && requires(T& span) { T::period::den + span.count(); };

template <class T>
concept time_point_type = library_class<T> && requires(T& point) { point.time_since_epoch(); };

template <class T>
concept calendar_type = library_class<T> && requires(const T& date) { date.ok(); };

template <class T>
concept random_engine = library_class<T> && requires(T& engine) {
    typename T::result_type;
    engine.discard(1);
};

// A dense one, and not a class that derives from one.
template <class T>
concept fixed_eigen_matrix =
    std::is_class_v<T> && std::is_same_v<typename T::PlainObject, T> &&
    (T::RowsAtCompileTime > 0 && T::ColsAtCompileTime > 0) && requires(T& matrix) { matrix.data(); };

}  // namespace recs::detail
