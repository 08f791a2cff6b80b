// What a system's signature and flags mean for the loop that calls it.
#pragma once

#include <type_traits>

#include "recs/detail/scene/system_arguments.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

// Whether a parameter is a reference into a component's array.
template <class Schema, class Parameter>
inline constexpr bool is_column = false;

template <class Schema, class T>
inline constexpr bool is_column<Schema, T&> = is_component_of<Schema, std::remove_const_t<T>> && !tag_type<T>;

template <class Schema, class Result, class... Parameters>
auto columns_of(Result (*)(Parameters...)) -> decltype((
    list<>{} | ... |
    std::conditional_t<is_column<Schema, Parameters>, list<std::remove_cvref_t<Parameters>>, list<>>{}));

// The components that it writes on its own entity, and that some system watches for changes.
template <class Schema, class Result, class... Parameters>
auto compared_of(Result (*)(Parameters...)) -> decltype((
    list<>{} | ... |
    listed_if<(std::is_lvalue_reference_v<Parameters> || std::is_pointer_v<Parameters>) &&
                  is_compared<Schema, std::remove_pointer_t<std::remove_reference_t<Parameters>>>,
              std::remove_pointer_t<std::remove_reference_t<Parameters>>>{}));

// Copying larger components costs more than a plain loop gains. These also bound the stack that a sweep
// takes.
inline constexpr std::size_t most_copied_bytes = 48, most_copied_columns = 4;

template <class... Cs>
constexpr bool are_worth_copying(list<Cs...>) {
    return sizeof...(Cs) != 0 && sizeof...(Cs) <= most_copied_columns &&
           (0 + ... + sizeof(Cs)) <= most_copied_bytes && !(managed<Cs> || ...);
}

template <class Schema, class System>
struct system_traits {
    using calls = caller<typename System::signature>;
    using result = typename calls::result;

    // By its result.
    static constexpr bool stops = std::is_same_v<result, bool>;
    static constexpr bool sets = std::is_lvalue_reference_v<result>;
    static constexpr bool resets = std::is_rvalue_reference_v<result>;
    static constexpr bool sets_or_resets = std::is_pointer_v<result>;
    static constexpr bool flips = sets || resets || sets_or_resets;
    using output = std::remove_cvref_t<std::remove_pointer_t<result>>;
    static constexpr component_id flipped = marked_in<Schema, output>::id;
    static constexpr bool constructs_output = (sets || sets_or_resets) && managed<output>;

    // It only rejects, so it also matches slots that are not in use.
    static constexpr bool visits_empty_slots =
        std::is_same_v<typename System::required, ids<>> && System::more_terms::size == 0;
    static constexpr bool cacheable = are_cacheable(typename System::more_terms{});
    static constexpr bool follows_tree = !std::is_void_v<typename System::tree_order>;
    // It may walk a cached list of its matches. A result needs the bits of a whole word.
    static constexpr bool listable = std::is_void_v<result> && cacheable && !follows_tree;
    // No call depends on an earlier one, so the compiler may interleave them.
    static constexpr bool independent = (System::flags & divisible) != 0 && !calls::appends && !follows_tree;

    using outputs = typename parameter_lists<typename System::signature>::outputs;
    using optionals = typename parameter_lists<typename System::signature>::optionals;
    using compared_writes = decltype(detail::compared_of<Schema>(System::function));
    // Something must be done before its pass or after it: see bookends.h.
    static constexpr bool has_bookends =
        !cacheable || System::conditions::size != 0 || outputs::size != 0 ||
        !std::is_same_v<typename System::own_readers, ids<>> ||
        (schema_extras<Schema>::compared_types::size != 0 && (System::flags & divisible) == 0);

    using columns = decltype(detail::columns_of<Schema>(System::function));
    static constexpr bool takes_copies = (System::flags & copyable) != 0 && are_worth_copying(columns{});
    using copied = std::conditional_t<takes_copies, columns, list<>>;
};

}  // namespace recs::detail
