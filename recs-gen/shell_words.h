// Command lines as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recs::gen::cli {

// Splits at blanks, minding quotes and backslashes as this platform's shell does. Expands nothing.
std::vector<std::string> split_shell_words(std::string_view line);

// Quotes for a POSIX shell, where that is needed.
std::string quote_shell_word(std::string_view word);

}  // namespace recs::gen::cli
