// Walks all that a value is made of, one level deep: for recs::for_each_part() and the inspector.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <type_traits>

#include "recs/detail/schema/library_types.h"

namespace recs::detail {

// Its parts go by number. A string is one value.
template <class T>
concept numbered_parts = array_length<T> != 0 || (container_type<T> && !is_string<T>) ||
                         container_adaptor<T> || bitset_type<T> || fixed_eigen_matrix<T>;

template <class T>
concept made_of_parts =
    numbered_parts<T> || record_type<T> || is_tuple<T> || optional_type<T> || variant_type<T>;

template <class T>
std::size_t count_parts([[maybe_unused]] const T& value) {
    if constexpr (array_length<T> != 0) {
        return array_length<T>;
    } else if constexpr (requires { value.size(); }) {
        return static_cast<std::size_t>(value.size());
    } else {
        return static_cast<std::size_t>(std::distance(value.begin(), value.end()));
    }
}

// No reference binds to a bit, so it comes as a copy, which is stored back.
template <class Owner, class Part, class F>
void visit_numbered(std::size_t i, Part&& part, F& f) {
    const std::string name = std::to_string(i);
    if constexpr (std::is_lvalue_reference_v<Part>) {
        f(name.c_str(), part);
    } else {
        like<Owner, bool> copy = part;
        f(name.c_str(), copy);
        if constexpr (!std::is_const_v<Owner>) {
            part = copy;
        }
    }
}

// Calls f(name, part) for the parts [first, last). A matrix goes row by row.
template <class T, class F>
void walk_numbered_parts(T& value, std::size_t first, std::size_t last, F&& f) {
    using plain = std::remove_const_t<T>;
    if constexpr (container_adaptor<plain>) {
        // Editing an element would break a priority queue's order.
        using container = typename plain::container_type;
        using shown = std::conditional_t<requires { typename plain::value_compare; }, const container,
                                         like<T, container>>;
        shown& items = value.*adaptor_access<plain>::container;
        walk_numbered_parts(items, first, last, f);
    } else if constexpr (fixed_eigen_matrix<plain>) {
        using place = typename plain::Index;
        for (auto i = static_cast<place>(first); i != static_cast<place>(last); ++i) {
            visit_numbered<T>(static_cast<std::size_t>(i), value.coeffRef(i / value.cols(), i % value.cols()),
                              f);
        }
    } else if constexpr (bitset_type<plain>) {
        for (std::size_t i = first; i != last; ++i) {
            visit_numbered<T>(i, value[i], f);
        }
    } else {
        auto next = std::next(std::begin(value), static_cast<std::ptrdiff_t>(first));
        for (std::size_t i = first; i != last; ++i, ++next) {
            visit_numbered<T>(i, *next, f);
        }
    }
}

// Calls f(name, part).
template <class T, class F>
void walk_parts(T& value, F&& f) {
    using plain = std::remove_cv_t<T>;
    [[maybe_unused]] auto by_first_name = [&](name_list names, auto& part) { f(*names.begin(), part); };
    if constexpr (numbered_parts<plain>) {
        walk_numbered_parts(value, 0, count_parts(value), f);
    } else if constexpr (is_tuple<plain>) {
        walk_tuple(value, by_first_name);
    } else if constexpr (optional_type<plain>) {
        if (value.has_value()) {
            f("value", *value);
        }
    } else if constexpr (variant_type<plain>) {
        with_alternative<plain>(value.index(), [&](auto i) { f(decimal<i()>::text, get<i()>(value)); });
    } else {
        field_walker<decltype(by_first_name)> walker{by_first_name};
        shape_of<plain>::recs_fields(value, walker);
        if constexpr (has_private_shape<plain>) {
            private_shape_of<plain>::recs_fields(value, walker);
        }
    }
}

}  // namespace recs::detail
