// What a scene file may not exceed. Writing refuses the same as reading, so whatever is written can be read.
#pragma once

#include <cstddef>
#include <string>

#include "recs/detail/persist/values/value_node.h"

namespace recs::detail {

struct json_limits {
    std::size_t bytes = std::size_t{1} << 30U;
    // In one entity, or in the resources. Each takes about a hundred bytes while that part is read.
    std::size_t values = std::size_t{1} << 25U;

    [[nodiscard]] std::string too_long() const {
        return "the text is longer than " + std::to_string(bytes) + " bytes; split it, or use recs::save";
    }

    [[nodiscard]] std::string too_many_values() const {
        return "has more than " + std::to_string(values) + " values; split it, or use recs::save";
    }

    static std::string too_deep() {
        return "nests arrays and objects more than " + std::to_string(deepest_tree) + " deep; flatten it";
    }
};

}  // namespace recs::detail
