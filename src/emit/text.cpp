#include "emit/text.h"

namespace recs::gen::emit {

std::string string_literal(std::string_view content) {
    std::string literal = "\"";
    for (const char c : content) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < ' ' || byte > '~') {
            // Octal has a fixed length, and bytes mean the same in every source encoding.
            literal += fmt::format("\\{:03o}", byte);
        } else {
            literal += c == '"' || c == '\\' || c == '?' ? std::string{'\\', c} : std::string{c};
        }
    }
    return literal + '"';
}

std::string counted(std::size_t count, const char* noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string result;
    for (const std::string& item : items) {
        result += &item == items.data() ? "" : separator;
        result += item;
    }
    return result;
}

std::string wrapped(const std::vector<std::string>& items, std::size_t indent) {
    // Leaves room on the line for the code before the list.
    constexpr std::size_t max_line_length = 72;
    std::string one_line = joined(items);
    if (one_line.size() <= max_line_length) {
        return one_line;
    }
    const std::string new_line = '\n' + std::string(indent, ' ');
    return new_line + joined(items, ',' + new_line);
}

}  // namespace recs::gen::emit
