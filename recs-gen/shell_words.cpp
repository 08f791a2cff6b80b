#include "shell_words.h"

#include <cstddef>
#include <utility>

namespace recs::gen::cli {
namespace {

bool is_one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

bool backslash_escapes(char next, char open_quote) {
#ifdef _WIN32
    return next == '"' && open_quote != '\'';
#else
    return open_quote == 0 || (open_quote == '"' && is_one_of(next, "\"\\$`"));
#endif
}

}  // namespace

std::vector<std::string> split_shell_words(std::string_view line) {
    std::vector<std::string> words;
    std::string word;
    char open_quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (c == '\\' && i + 1 < line.size() && backslash_escapes(line[i + 1], open_quote)) {
            word += line[++i];
        } else if (c == open_quote) {
            open_quote = 0;
        } else if (open_quote == 0 && is_one_of(c, "\"'")) {
            open_quote = c;
        } else if (open_quote != 0 || !is_one_of(c, " \t\r\n")) {
            word += c;
        } else if (!word.empty()) {
            words.push_back(std::exchange(word, {}));
        }
    }
    if (!word.empty()) {
        words.push_back(word);
    }
    return words;
}

std::string quote_shell_word(std::string_view word) {
    if (word.find_first_of(" \t\n\"'\\$`&|;<>()[]{}*?!#~") == std::string_view::npos) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

}  // namespace recs::gen::cli
