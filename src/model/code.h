// Parts of the model as C++, for both the front end's probes and the generated header.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace recs::gen::model {

// Stands before the name of an inline namespace in a scope: "inline v1".
inline constexpr std::string_view inline_prefix = "inline ";

// "namespace game { inline namespace v1 { ", for the scope {"game", "inline v1"}.
inline std::string open_namespaces(const std::vector<std::string>& scope) {
    std::string code;
    for (const std::string& name : scope) {
        const std::size_t start = name.starts_with(inline_prefix) ? inline_prefix.size() : 0;
        code.append(name, 0, start).append("namespace ").append(name, start).append(" { ");
    }
    return code;
}

inline std::string integer_literal(std::int64_t value) {
    // The lowest value has no literal of its own.
    return value == std::numeric_limits<std::int64_t>::min() ? std::to_string(value + 1) + " - 1"
                                                             : std::to_string(value);
}

}  // namespace recs::gen::model
