// The form that a save gives each type, and the fields that it sees in a record.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "recs/detail/persist/stand_ins.h"
#include "recs/detail/persist/union_bytes.h"

namespace recs::detail {

// A component or resource that is not a struct is saved as a struct with one field.
template <class T>
struct single_field {
    T& value;
};

template <class T>
inline constexpr bool is_single_field = false;

template <class T>
inline constexpr bool is_single_field<single_field<T>> = true;

// The forms up to `record` are *direct*: every value of such a type takes the same number of bytes, unless
// it holds one of the others.
enum class saved_form {
    number,
    handle,
    mixed_union,
    array,
    record,
    codec,
    stand_in,
    string,
    container,
    optional,
    variant,
    none
};

template <class T>
constexpr saved_form find_form() {
    if constexpr (has_codec<T>) {
        return saved_form::codec;
    } else if constexpr (portable_integer<T> || portable_float<T>) {
        return saved_form::number;
    } else if constexpr (std::is_same_v<T, entity>) {
        return saved_form::handle;
    } else if constexpr (std::is_same_v<T, union_bytes>) {
        return saved_form::mixed_union;
    } else if constexpr (array_length<T> != 0) {
        return saved_form::array;
    } else if constexpr ((record_type<T> && !fixed_eigen_matrix<T>) || is_tuple<T> || is_single_field<T> ||
                         (std::is_empty_v<T> && std::is_aggregate_v<T>)) {
        return saved_form::record;
    } else if constexpr (container_type<T>) {
        return is_string<T> && sizeof(typename T::value_type) == 1 ? saved_form::string
                                                                   : saved_form::container;
    } else if constexpr (optional_type<T>) {
        return saved_form::optional;
    } else if constexpr (variant_type<T>) {
        return saved_form::variant;
    } else {
        return has_stand_in<T> ? saved_form::stand_in : saved_form::none;
    }
}

template <class T>
inline constexpr saved_form form_of = find_form<std::remove_cv_t<T>>();

// What a container's elements are read as. A map's own have a const key.
template <class T>
struct loose_element {
    using type = typename T::value_type;
};

template <map_container T>
struct loose_element<T> {
    using type = std::pair<typename T::key_type, typename T::mapped_type>;
};

// What a load builds in place of a new T, which has the same form in a save and needs no default constructor.
template <class T>
struct built_as {
    using type = T;

    static T&& finish(T&& built) { return std::move(built); }
};

template <has_codec T>
struct built_as<T> {
    using type = typename built_as<encoded_t<T>>::type;

    static T finish(type&& built) {
        const encoded_t<T>& encoded = built_as<encoded_t<T>>::finish(std::move(built));
        return codec<T>::decode(encoded);
    }
};

template <class First, class Second>
    requires(!has_codec<std::pair<First, Second>> &&
             !std::is_default_constructible_v<std::pair<First, Second>>)
struct built_as<std::pair<First, Second>> {
    using type = std::pair<typename built_as<First>::type, typename built_as<Second>::type>;

    static std::pair<First, Second> finish(type&& built) {
        return {built_as<First>::finish(std::move(built.first)),
                built_as<Second>::finish(std::move(built.second))};
    }
};

// Down to the records, which answer for themselves.
template <class T>
constexpr bool can_be_saved() {
    if constexpr (form_of<T> == saved_form::array) {
        return can_be_saved<plain_t<array_element_t<T>>>();
    } else if constexpr (form_of<T> == saved_form::container || form_of<T> == saved_form::optional) {
        return can_be_saved<std::remove_cv_t<typename T::value_type>>();
    } else if constexpr (form_of<T> == saved_form::stand_in) {
        return can_be_saved<typename stand_in<T>::type>();
    } else if constexpr (form_of<T> == saved_form::variant ||
                         (form_of<T> == saved_form::record && tuple_or_pair<T>)) {
        return
            []<class... Ts>(list<Ts...>) { return (is_savable<Ts>::recs_value && ...); }(argument_list<T>{});
    } else {
        return form_of<T> != saved_form::none;
    }
}

template <class T>
struct is_savable {
    static constexpr bool recs_value = !std::is_reference_v<T> && can_be_saved<std::remove_cvref_t<T>>();
};

template <class F, class Misfit>
struct saved_field_walker : field_walker<F> {
    Misfit& misfit;

    template <class... Arguments>
    RECS_INLINE void recs_bit_field(Arguments&&... arguments) {
        field_walker<F>::recs_bit_field(arguments...);
        if (!std::exchange(this->fitted, true)) {
            misfit();
        }
    }

    template <std::size_t Number, class Record>
    void recs_union(Record& record) {
        using plain = std::remove_const_t<Record>;
        const union_layout& layout = layout_of_union<plain, Number>();
        void* const holder = const_cast<plain*>(std::addressof(record));
        union_bytes field{layout, static_cast<std::byte*>(holder) + layout.offset};
        this->f(name_list{}, field);
    }
};

struct no_misfit {
    void operator()() const {}
};

// walk_fields(), as saves and checksums see a record: with its private members, and with a union of differing
// types as one union_bytes without a name. misfit() follows each call of f that gave a bit-field a value that
// it cannot hold.
template <class Record, class F, class Misfit = no_misfit>
RECS_INLINE void walk_saved_fields([[maybe_unused]] Record& record, [[maybe_unused]] F&& f,
                                   [[maybe_unused]] Misfit misfit = {}) {
    using plain = std::remove_cv_t<Record>;
    if constexpr (is_single_field<plain>) {
        f(name_list{"value"}, record.value);
    } else if constexpr (is_tuple<plain>) {
        walk_tuple(record, f);
    } else if constexpr (record_type<plain>) {
        saved_field_walker<F, Misfit> walker{{f}, misfit};
        if constexpr (requires { saved_shape(list<plain>{}); }) {
            decltype(saved_shape(list<plain>{}))::recs_fields(record, walker);
        } else {
            shape_of<plain>::recs_fields(record, walker);
        }
        if constexpr (has_private_shape<plain>) {
            private_shape_of<plain>::recs_fields(record, walker);
        }
    }
}

// Not a lambda, so that all records share its code.
struct field_counter {
    std::size_t count = 0;

    template <class T>
    RECS_INLINE void operator()(name_list, const T&) {
        ++count;
    }
};

template <class T>
RECS_INLINE std::size_t count_saved_fields(const T& record) {
    field_counter counter;
    walk_saved_fields(record, counter);
    return counter.count;
}

template <class T>
RECS_INLINE bool has_no_field(const T& record) {
    return count_saved_fields(record) == 0;
}

template <class T>
constexpr bool is_saved_as_record() {
    if constexpr (has_codec<T>) {
        return is_saved_as_record<encoded_t<T>>();
    } else {
        return form_of<T> == saved_form::record;
    }
}

// A component or resource as the struct that a save holds.
template <class T>
decltype(auto) as_record(T& stored) {
    if constexpr (is_saved_as_record<std::remove_const_t<T>>()) {
        return stored;
    } else {
        return single_field<T>{stored};
    }
}

// A component without fields has no values in a save.
template <class T>
RECS_INLINE bool has_saved_values(const T& sample) {
    if constexpr (!is_saved_as_record<T>()) {
        return true;
    } else if constexpr (!has_codec<T>) {
        return !has_no_field(sample);
    } else {
        return !std::is_empty_v<encoded_t<T>>;
    }
}

}  // namespace recs::detail
