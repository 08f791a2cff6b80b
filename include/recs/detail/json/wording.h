// The parts of messages about a file: excerpts of it, and suggestions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/persist/values/value_text.h"

namespace recs::detail {

inline constexpr std::size_t longest_excerpt = 64;

// Short, and in UTF-8 whatever the text is.
inline std::string excerpt_of(std::string_view text) {
    std::string out;
    while (!text.empty() && out.size() < longest_excerpt) {
        const std::size_t length = utf8_length(text);
        out += length == 0 ? "?" : text.substr(0, length);
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return text.empty() ? out : out + "...";
}

inline std::string quoted_excerpt(std::string_view text) {
    return quoted_text(excerpt_of(text));
}

inline std::string description_of(const value_node& node) {
    switch (node.kind) {
    case node_kind::null:
        return "null";
    case node_kind::string:
        return "the string " + quoted_excerpt(node.text);
    case node_kind::list:
        return "an array";
    case node_kind::object:
        return "an object";
    default:
        return excerpt_of(node.text);
    }
}

// Case is free, and swapping two neighbours is one edit.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t k) {
        const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
        return lower(a[i]) == lower(b[k]);
    };
    std::vector<std::size_t> older(b.size() + 1), last(older), row(older);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 0; i != a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i + 1;
        for (std::size_t k = 0; k != b.size(); ++k) {
            row[k + 1] = (std::min)({last[k + 1] + 1, row[k] + 1, last[k] + (same(i, k) ? 0 : 1)});
            if (i != 0 && k != 0 && same(i, k - 1) && same(i - 1, k)) {
                row[k + 1] = (std::min)(row[k + 1], older[k - 1] + 1);
            }
        }
    }
    return row.back();
}

// What to write in place of a name that is not among the known ones.
inline std::string suggestion_for(std::string_view wrong, const std::vector<std::string_view>& known) {
    const auto unqualified = [](std::string_view name) { return name.substr(name.rfind(':') + 1); };
    const std::string_view* best = nullptr;
    std::size_t least = (wrong.size() + 1) / 3 + 1;
    for (const std::string_view& name : known) {
        if (wrong.size() <= longest_excerpt && name.size() <= 2 * longest_excerpt) {
            const std::size_t distance =
                unqualified(wrong) == unqualified(name) ? 0 : edit_distance(wrong, name);
            if (distance < least) {
                least = distance;
                best = &name;
            }
        }
    }
    if (best != nullptr) {
        return "did you mean " + quoted_excerpt(*best) + '?';
    }
    constexpr std::size_t most_listed = 8;
    std::string text = known.empty() ? "there is none to choose from, so remove it" : "choose from ";
    for (std::size_t i = 0; i != known.size() && i != most_listed; ++i) {
        text.append(i == 0 ? "" : ", ").append(quoted_excerpt(known[i]));
    }
    return known.size() > most_listed ? text + " and " + std::to_string(known.size() - most_listed) + " more"
                                      : text;
}

}  // namespace recs::detail
