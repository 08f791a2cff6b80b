#include "fingerprint/tokens.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "io/read_file.h"

namespace recs::gen::fingerprint {
namespace {

constexpr std::string_view word_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

// Each of these gives the length of its kind of token at the start of `text`, or 0.

std::size_t comment(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find('\n'), text.size());
    }
    const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + 2;
}

std::size_t directive(std::string_view text) {
    return text[0] == '#' ? std::min(text.find('\n'), text.size()) : 0;
}

std::size_t raw_string(std::string_view text) {
    const std::size_t prefix = text.find_first_not_of("uUL8");
    if (prefix == std::string_view::npos || text.substr(prefix, 2) != "R\"") {
        return 0;
    }
    const std::size_t open = text.find_first_not_of(word_characters, prefix + 2);
    if (open == std::string_view::npos || text[open] != '(') {
        return 0;
    }
    const std::string closer = std::string(1, ')').append(text.substr(prefix + 2, open - prefix - 2)) + '"';
    const std::size_t end = text.find(closer, open);
    return end == std::string_view::npos ? 0 : end + closer.size();
}

std::size_t quoted(std::string_view text) {
    if (text[0] != '"' && text[0] != '\'') {
        return 0;
    }
    for (std::size_t i = 1; i < text.size() && text[i] != '\n'; ++i) {
        if (text[i] == text[0]) {
            return i + 1;
        }
        if (text[i] == '\\') {
            ++i;
        }
    }
    return 0;
}

std::size_t word(std::string_view text) {
    const bool number = text[0] >= '0' && text[0] <= '9';
    std::size_t length = 0;
    while (length < text.size() && (word_characters.find(text[length]) != std::string_view::npos ||
                                    (number && text[length] == '\''))) {
        ++length;
    }
    return length;
}

std::size_t token_length(std::string_view text) {
    for (const auto kind : {directive, raw_string, quoted, word}) {
        if (const std::size_t length = kind(text)) {
            return length;
        }
    }
    return 1;
}

std::string join_continued_lines(std::string_view text) {
    std::string joined;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) == "\\\n") {
            ++i;
        } else {
            joined += text[i];
        }
    }
    return joined;
}

}  // namespace

std::vector<std::string> tokens(std::string text) {
    std::erase(text, '\r');
    text = join_continued_lines(text);

    std::string_view rest = text;
    if (rest.starts_with(io::byte_order_mark)) {
        rest.remove_prefix(io::byte_order_mark.size());
    }
    std::vector<std::string> result;
    while (!rest.empty()) {
        std::size_t length = static_cast<unsigned char>(rest[0]) <= ' ' ? 1 : comment(rest);
        if (length == 0) {
            length = token_length(rest);
            result.emplace_back(rest.substr(0, length));
        }
        rest.remove_prefix(length);
    }
    return result;
}

}  // namespace recs::gen::fingerprint
