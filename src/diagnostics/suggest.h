#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace recs::gen::diagnostics {

// The candidate that `word` most likely misspells, if any is close enough.
std::optional<std::string_view> suggest(std::string_view word,
                                        const std::vector<std::string_view>& candidates);

}  // namespace recs::gen::diagnostics
