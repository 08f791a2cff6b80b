// The standard types whose value is made of their template arguments, whatever members a library gives them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string_view>

namespace recs::gen::model {

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

// Their first argument is the element, and the others say how it is kept.
inline bool is_standard_sequence(std::string_view name) {
    return name == "std::vector" || name == "std::basic_string";
}

inline bool is_standard_wrapper(std::string_view name) {
    return is_standard_sequence(name) ||
           is_among(name, {"std::array", "std::pair", "std::tuple", "std::optional", "std::variant",
                           "std::atomic", "std::bitset"});
}

inline bool is_random_engine(std::string_view name) {
    return name.starts_with("std::") && name.ends_with("_engine");
}

// The runtime saves their coefficients, whatever members they have.
inline bool is_eigen_matrix(std::string_view name) {
    return name == "Eigen::Matrix" || name == "Eigen::Array";
}

// For a standard type that the runtime can save, how many leading arguments are types that it holds.
inline std::optional<std::size_t> saved_arguments(std::string_view name) {
    if (is_standard_sequence(name) ||
        is_among(name, {"std::array", "std::deque", "std::list", "std::forward_list", "std::set",
                        "std::multiset", "std::unordered_set", "std::unordered_multiset", "std::queue",
                        "std::stack", "std::priority_queue", "std::optional"})) {
        return 1;
    }
    if (is_among(name, {"std::pair", "std::map", "std::multimap", "std::unordered_map",
                        "std::unordered_multimap"})) {
        return 2;
    }
    if (is_among(name, {"std::tuple", "std::variant"})) {
        return std::numeric_limits<std::size_t>::max();
    }
    if (is_random_engine(name) ||
        is_among(name,
                 {"std::bitset", "std::monostate", "std::chrono::duration", "std::chrono::time_point",
                  "std::chrono::day", "std::chrono::month", "std::chrono::year", "std::chrono::weekday",
                  "std::chrono::month_day", "std::chrono::year_month", "std::chrono::year_month_day"})) {
        return 0;
    }
    return std::nullopt;
}

}  // namespace recs::gen::model
