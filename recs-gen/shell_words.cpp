#include "shell_words.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace recs::gen::cli {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool is_one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

// Each reader moves one word from the front of `line`, which starts with no blank.

std::string read_posix_word(std::string_view& line) {
    std::string word;
    char open_quote = 0;
    for (; !line.empty() && (open_quote != 0 || !is_one_of(line[0], blanks)); line.remove_prefix(1)) {
        const char c = line[0];
        if (c == '\\' && line.size() > 1 &&
            (open_quote == 0 || (open_quote == '"' && is_one_of(line[1], "\"\\$`")))) {
            line.remove_prefix(1);
            word += line[0];
        } else if (c == open_quote) {
            open_quote = 0;
        } else if (open_quote == 0 && is_one_of(c, "\"'")) {
            open_quote = c;
        } else {
            word += c;
        }
    }
    return word;
}

// Backslashes are plain, unless they lead up to a quote: then each pair is one, and an odd one escapes it.
std::string read_windows_word(std::string_view& line) {
    std::string word;
    bool quoted = false;
    while (!line.empty() && (quoted || !is_one_of(line[0], blanks))) {
        const std::size_t backslashes = std::min(line.find_first_not_of('\\'), line.size());
        std::size_t used = backslashes + 1;
        if (!line.substr(backslashes).starts_with('"')) {
            used = std::max<std::size_t>(backslashes, 1);
            word += line.substr(0, used);
        } else if (backslashes % 2 == 1) {
            word.append(backslashes / 2, '\\') += '"';
        } else if (quoted && line.substr(used).starts_with('"')) {
            word.append(backslashes / 2, '\\') += '"';
            ++used;
        } else {
            word.append(backslashes / 2, '\\');
            quoted = !quoted;
        }
        line.remove_prefix(used);
    }
    return word;
}

std::string quote_for_posix(std::string_view word) {
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

std::string quote_for_windows(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        quoted.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

std::vector<std::string> split_shell_words(std::string_view line, quoting rules) {
    std::vector<std::string> words;
    for (std::size_t start = 0; (start = line.find_first_not_of(blanks)) != std::string_view::npos;) {
        line.remove_prefix(start);
        std::string word = rules == quoting::posix ? read_posix_word(line) : read_windows_word(line);
        if (!word.empty()) {
            words.push_back(std::move(word));
        }
    }
    return words;
}

std::string quote_shell_word(std::string_view word, quoting rules) {
    if (word.find_first_of(" \t\n\"'\\$`&|;<>()[]{}*?!#~") == std::string_view::npos) {
        return std::string(word);
    }
    return rules == quoting::posix ? quote_for_posix(word) : quote_for_windows(word);
}

}  // namespace recs::gen::cli
