// Tells the alternatives of a variant apart, so that a save loads after they are reordered or added to.
#pragma once

#include <cstddef>
#include <string>

#include "recs/detail/persist/save_format.h"
#include "recs/detail/persist/text_builder.h"

namespace recs::detail {

// "i4", "string", "[f4]", "?bool" or "{x:f4,y:f4}". It stops after a few levels, since a type may hold
// itself.
template <class T, std::size_t Levels = 3>
std::string outline_of() {
    using built = typename built_as<std::remove_cv_t<T>>::type;
    if constexpr (Levels == 0) {
        return "_";
    } else if constexpr (!std::is_same_v<built, T>) {
        return outline_of<built, Levels>();
    } else if constexpr (form_of<T> == saved_form::record) {
        std::string text = "{";
        walk_saved_fields(*scratch_value<T>{}, [&]<class Field>(name_list names, const Field&) {
            text.append(text.size() == 1 ? "" : ",")
                .append(names.size() == 0 ? "" : *names.begin())
                .append(":");
            // Only a load builds a record by itself, so one that is a field may have no default constructor.
            if constexpr (form_of<Field> != saved_form::record || std::is_default_constructible_v<Field>) {
                text += outline_of<Field, Levels - 1>();
            }
        });
        return text + '}';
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
    } else if constexpr (form_of<T> == saved_form::array) {
        using element = std::remove_cv_t<array_element_t<T>>;
        std::string text = '[' + std::to_string(array_length<T>) + '*';
        if constexpr (form_of<element> != saved_form::record || std::is_default_constructible_v<element>) {
            text += outline_of<element, Levels - 1>();
        }
        return text + ']';
    } else if constexpr (form_of<T> == saved_form::container) {
        return '[' + outline_of<typename loose_element<T>::type, Levels - 1>() + ']';
    } else if constexpr (form_of<T> == saved_form::optional) {
        return '?' + outline_of<typename T::value_type, Levels - 1>();
    } else if constexpr (has_unit<T>) {
        return stand_in<T>::unit();
    } else if constexpr (form_of<T> == saved_form::stand_in) {
        return outline_of<typename stand_in<T>::type, Levels>();
    } else {
        return "other";
    }
}

// Its outline, after its name if it is one of the user's types: "Circle={radius:f4}".
template <class T>
std::string label_of_alternative() {
    using plain = list<std::remove_cv_t<T>>;
    if constexpr (requires { name_shape(plain{}); }) {
        return decltype(name_shape(plain{}))::recs_names[0] + ('=' + outline_of<T>());
    } else {
        return outline_of<T>();
    }
}

template <class... Ts>
text_list labels_of(arena& memory, list<Ts...>) {
    text_list labels;
    in_order{(labels.add(memory, {label_of_alternative<Ts>()}), 0)...};
    return labels;
}

}  // namespace recs::detail
