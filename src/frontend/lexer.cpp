#include "frontend/lexer.h"

#include <algorithm>
#include <array>

#include "io/read_file.h"

namespace recs::gen::frontend {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_word(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) >= 0x80;
}

bool is_line_break(char c) {
    return c == '\n' || c == '\r';
}

class scanner {
public:
    explicit scanner(std::string_view text)
        : text_(text), at_(text.starts_with(io::byte_order_mark) ? io::byte_order_mark.size() : 0) {}

    std::optional<token> next() {
        const bool starts_line = skip_blanks() || first_;
        first_ = false;
        if (done()) {
            return std::nullopt;
        }
        const std::size_t start = at_;
        const token_kind kind = scan();
        at_ = std::min(at_, text_.size());
        return token{kind, text_.substr(start, at_ - start), start, starts_line};
    }

private:
    [[nodiscard]] bool done() const { return at_ >= text_.size(); }
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    void skip_past(std::string_view end, std::size_t from) {
        const std::size_t start = text_.find(end, from);
        at_ = start == std::string_view::npos ? text_.size() : start + end.size();
    }

    bool skip_splice() {
        if (peek() != '\\') {
            return false;
        }
        std::size_t ahead = 1;
        while (peek(ahead) == ' ' || peek(ahead) == '\t') {
            ++ahead;
        }
        if (!is_line_break(peek(ahead))) {
            return false;
        }
        at_ += ahead + (peek(ahead) == '\r' && peek(ahead + 1) == '\n' ? 2 : 1);
        return true;
    }

    // Returns whether a line ended.
    bool skip_blanks() {
        bool ended = false;
        while (!done()) {
            if (peek() == '/' && peek(1) == '/') {
                while (!done() && !is_line_break(peek())) {
                    if (!skip_splice()) {
                        ++at_;
                    }
                }
            } else if (peek() == '/' && peek(1) == '*') {
                skip_past("*/", at_ + 2);
            } else if (static_cast<unsigned char>(peek()) <= ' ') {
                ended = ended || is_line_break(peek());
                ++at_;
            } else if (!skip_splice()) {
                break;
            }
        }
        return ended;
    }

    token_kind scan() {
        if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
            return scan_number();
        }
        if (is_word(peek())) {
            return scan_word();
        }
        if (peek() == '"' || peek() == '\'') {
            return scan_quoted();
        }
        // Only the operators that could be mistaken for a bracket, a colon, a '#' or an '='.
        static constexpr std::array<std::string_view, 9> operators{
            "<=>", "::", "##", "<<", "<=", ">=", "==", "!=", "->"};
        const auto match = std::find_if(operators.begin(), operators.end(), [&](std::string_view op) {
            return text_.substr(at_).starts_with(op);
        });
        at_ += match == operators.end() ? 1 : match->size();
        return token_kind::punctuation;
    }

    token_kind scan_number() {
        while (is_word(peek()) || peek() == '.' || (peek() == '\'' && is_word(peek(1)))) {
            ++at_;
        }
        return token_kind::number;
    }

    token_kind scan_word() {
        const std::size_t start = at_;
        while (is_word(peek())) {
            ++at_;
        }
        const std::string_view word = text_.substr(start, at_ - start);
        if (peek() != '"' || (word != "R" && word != "LR" && word != "uR" && word != "UR" && word != "u8R")) {
            return token_kind::identifier;
        }
        constexpr std::size_t max_delimiter_length = 16;  // By the C++ standard.
        const std::size_t length = text_.substr(at_ + 1, max_delimiter_length + 1).find('(');
        if (length == std::string_view::npos) {
            return token_kind::identifier;
        }
        std::string end(1, ')');
        end.append(text_.substr(at_ + 1, length)).push_back('"');
        skip_past(end, at_ + length + 2);
        return token_kind::string;
    }

    // An unclosed quote, such as an apostrophe in prose under `#if 0`, ends with its line.
    token_kind scan_quoted() {
        const char quote = text_[at_++];
        while (!done() && peek() != quote && !is_line_break(peek())) {
            if (!skip_splice()) {
                at_ += peek() == '\\' ? 2U : 1U;
            }
        }
        if (peek() == quote) {
            ++at_;
        }
        return quote == '"' ? token_kind::string : token_kind::character;
    }

    std::string_view text_;
    std::size_t at_;
    bool first_ = true;
};

}  // namespace

token_list::token_list(std::string_view text) {
    scanner source(text);
    while (const auto next = source.next()) {
        tokens_.push_back(*next);
    }

    // Each kind of bracket has its own stack, because `#if` branches need not balance.
    partners_.resize(tokens_.size());
    std::array<std::vector<std::size_t>, 3> open;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        if (!opens(i) && !closes(i)) {
            continue;
        }
        auto& stack = open[std::string_view("()[]{}").find(tokens_[i].text) / 2];
        if (opens(i)) {
            stack.push_back(i);
        } else if (!stack.empty()) {
            partners_[stack.back()] = i;
            stack.pop_back();
        }
    }
}

std::optional<std::size_t> token_list::partner(std::size_t open) const {
    if (open >= partners_.size() || partners_[open] == 0) {
        return std::nullopt;
    }
    return partners_[open];
}

std::string token_list::join(std::size_t first, std::size_t last) const {
    std::string text;
    for (std::size_t i = first; i < last; ++i) {
        if (i > first && (*this)[i].offset != (*this)[i - 1].end()) {
            text += ' ';
        }
        text += (*this)[i].text;
    }
    return text;
}

}  // namespace recs::gen::frontend
