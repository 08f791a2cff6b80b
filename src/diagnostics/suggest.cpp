#include "diagnostics/suggest.h"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <numeric>

namespace recs::gen::diagnostics {
namespace {

// A guess may differ by one edit for every few letters, up to a limit, so that short words stay apart.
constexpr std::size_t letters_per_edit = 3;
constexpr std::size_t max_edits = 4;
// A shorter word begins or ends too many names to mean one of them.
constexpr std::size_t min_length_of_a_part = 4;

bool equal_ignoring_case(char a, char b) {
    return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

// Case is free, and swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1,
                               old[j - 1] + (equal_ignoring_case(a[i - 1], b[j - 1]) ? 0U : 1U)});
            if (i > 1 && j > 1 && equal_ignoring_case(a[i - 1], b[j - 2]) &&
                equal_ignoring_case(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> suggest(std::string_view word,
                                        const std::vector<std::string_view>& candidates) {
    std::optional<std::string_view> best;
    std::size_t limit = std::clamp<std::size_t>(word.size() / letters_per_edit, 1, max_edits) + 1;
    for (const std::string_view candidate : candidates) {
        if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= limit) {
            continue;
        }
        if (const std::size_t distance = edit_distance(word, candidate); distance < limit) {
            limit = distance;
            best = candidate;
        }
    }
    if (best || word.size() < min_length_of_a_part) {
        return best;
    }
    // "capacity" for "entity_capacity".
    for (const std::string_view candidate : candidates) {
        if (candidate.starts_with(word) || candidate.ends_with(word)) {
            return candidate;
        }
    }
    return std::nullopt;
}

}  // namespace recs::gen::diagnostics
