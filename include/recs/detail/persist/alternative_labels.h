// Tells the alternatives of a variant apart, so that a save loads after they are reordered or added to.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/base/bits.h"
#include "recs/detail/persist/save_format.h"

namespace recs::detail {

// "i4", "string", "[f4]", "Mood{}" or "Circle{centre,radius}".
template <class T>
std::string label_of_alternative(std::size_t depth = 0) {
    if constexpr (std::is_const_v<T>) {
        return label_of_alternative<std::remove_const_t<T>>(depth);
    } else if constexpr (requires { name_shape(list<T>{}); } || form_of<T> == saved_form::record) {
        std::string label;
        // An element goes without, since it has a name only where it is an alternative elsewhere.
        if constexpr (requires { name_shape(list<T>{}); }) {
            label = depth == 0 ? decltype(name_shape(list<T>{}))::recs_names[0] : "";
        }
        label += '{';
        if constexpr (form_of<T> == saved_form::record) {
            walk_saved_fields(*scratch_value<T>{}, [&](name_list names, const auto&) {
                label.append(label.ends_with('{') ? "" : ",").append(names.size() == 0 ? "" : *names.begin());
            });
        }
        return label + '}';
    } else if constexpr (std::is_enum_v<T>) {
        return "{}";
    } else if constexpr (std::is_same_v<T, bool> || form_of<T> == saved_form::handle ||
                         form_of<T> == saved_form::string) {
        return std::is_same_v<T, bool> ? "bool" : form_of<T> == saved_form::handle ? "entity" : "string";
    } else if constexpr (form_of<T> == saved_form::number) {
        return (portable_float<T>                 ? "f"
                : std::is_signed_v<integer_of<T>> ? "i"
                                                  : "u") +
               std::to_string(sizeof(T));
    } else if constexpr (form_of<T> == saved_form::array || form_of<T> == saved_form::container) {
        return '[' + label_of_alternative<typename T::value_type>(depth + 1) + ']';
    } else if constexpr (has_unit<T>) {
        return stand_in<T>::unit();
    } else if constexpr (form_of<T> == saved_form::stand_in) {
        return label_of_alternative<typename stand_in<T>::type>(depth + 1);
    } else {
        return form_of<T> == saved_form::optional ? "optional" : "other";
    }
}

template <class... Ts>
std::vector<std::string> labels_of(list<Ts...>) {
    return {label_of_alternative<Ts>()...};
}

// For each saved alternative, its place among today's, or `nowhere`.
inline std::vector<std::size_t> match_alternatives(const std::vector<std::string>& saved,
                                                   const std::vector<std::string>& today) {
    std::vector<std::size_t> places(saved.size(), nowhere);
    std::vector<bool> taken(today.size());
    const auto match = [&](auto are_one) {
        for (std::size_t i = 0; i != saved.size(); ++i) {
            for (std::size_t j = 0; places[i] == nowhere && j != today.size(); ++j) {
                if (!taken[j] && are_one(i, j)) {
                    places[i] = j;
                    taken[j] = true;
                }
            }
        }
    };
    const auto name = [](std::string_view label) {
        return label.ends_with('}') ? label.substr(0, label.find('{')) : "";
    };
    const auto fields = [&](std::string_view label) {
        return label.ends_with('}') ? label.substr(name(label).size()) : "";
    };
    match([&](std::size_t i, std::size_t j) { return saved[i] == today[j]; });
    // A struct whose fields have changed.
    match([&](std::size_t i, std::size_t j) {
        return !name(saved[i]).empty() && name(saved[i]) == name(today[j]);
    });
    // In the same place: a struct that was renamed, or something else whose values may convert.
    match([&](std::size_t i, std::size_t j) { return i == j && fields(saved[i]) == fields(today[j]); });
    return places;
}

}  // namespace recs::detail
