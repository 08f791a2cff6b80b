// The standard types whose value is made of their template arguments, whatever members a library gives them.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace recs::gen::model {

// Their first argument is the element, and the others say how it is kept.
inline bool is_standard_sequence(std::string_view name) {
    return name == "std::vector" || name == "std::basic_string";
}

inline bool is_standard_wrapper(std::string_view name) {
    constexpr auto wrappers =
        std::to_array<std::string_view>({"std::array", "std::pair", "std::tuple", "std::optional",
                                         "std::variant", "std::atomic", "std::bitset"});
    return is_standard_sequence(name) || std::find(wrappers.begin(), wrappers.end(), name) != wrappers.end();
}

}  // namespace recs::gen::model
