// Where the form of a type in JSON is finer than its form in a save. Writing and reading both go by this.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/saved_forms.h"

namespace recs::detail {

// The form of what a type is saved as, behind any codecs.
template <class T>
inline constexpr saved_form final_form_of = form_of<typename built_as<std::remove_cv_t<T>>::type>;

template <class T>
concept char_array =
    array_length<std::remove_cv_t<T>> != 0 && std::is_same_v<std::remove_const_t<array_element_t<T>>, char>;

// A map that may be an object. Only those with unique keys have at().
template <class T>
concept text_map = map_container<T> && final_form_of<typename T::key_type> == saved_form::string &&
                   requires(T& items, const typename T::key_type& key) { items.at(key); };

template <class T>
const char* name_of_alternative() {
    if constexpr (requires { name_shape(list<T>{}); }) {
        return decltype(name_shape(list<T>{}))::recs_names[0];
    } else {
        return "";
    }
}

// An alternative goes by its place if its type has no name, or shares it with another.
inline std::vector<std::string> keys_for_alternatives(const std::vector<std::string>& names) {
    std::vector<std::string> keys;
    for (const std::string& name : names) {
        const bool is_unique = !name.empty() && std::count(names.begin(), names.end(), name) == 1;
        keys.push_back(is_unique ? name : std::to_string(keys.size()));
    }
    return keys;
}

// Never destroyed, so that a static object's destructor can still write.
template <class... Ts>
RECS_PER_LIBRARY const std::vector<std::string>& keys_of_variant(list<Ts...>) {
    static const auto* const keys = new std::vector<std::string>(
        keys_for_alternatives({std::string{name_of_alternative<std::remove_cv_t<Ts>>()}...}));
    return *keys;
}

// Of a union that none of its members can stand for. No member can have this name.
inline std::string key_of_bytes(const union_layout& layout) {
    return std::string{layout.members[0].names[0]} + ":bytes";
}

}  // namespace recs::detail
