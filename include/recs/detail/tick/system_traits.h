// What a system's signature and flags mean for the loop that calls it.
#pragma once

#include <type_traits>

#include "recs/detail/scene/arguments.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <class System>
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
    static constexpr component_id flipped = marked<output>::id;

    // It only rejects, so it also matches slots that are not in use.
    static constexpr bool visits_empty_slots = std::is_same_v<typename System::required, ids<>>;
    // It may walk a cached list of its matches. A result needs the bits of a whole word.
    static constexpr bool listable = std::is_void_v<result>;
    // No call depends on an earlier one, so the compiler may interleave them.
    static constexpr bool independent = (System::flags & divisible) != 0 && !calls::appends;
};

}  // namespace recs::detail
