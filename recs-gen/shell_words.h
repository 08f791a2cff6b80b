// Command lines as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recs::gen::cli {

enum class quoting { posix, windows };

#ifdef _WIN32
inline constexpr quoting host_quoting = quoting::windows;
#else
inline constexpr quoting host_quoting = quoting::posix;
#endif

// CMake's prefix for several flags in one item.
inline constexpr std::string_view shell_prefix = "SHELL:";

// Splits at blanks, minding quotes and backslashes. Expands nothing.
std::vector<std::string> split_shell_words(std::string_view line, quoting rules);

// Quotes where that is needed.
std::string quote_shell_word(std::string_view word, quoting rules);

}  // namespace recs::gen::cli
