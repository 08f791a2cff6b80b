// Splits C++ text into preprocessing tokens. Accepts any bytes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recs::gen::frontend {

enum class token_kind { identifier, number, string, character, punctuation };

struct token {
    token_kind kind = token_kind::punctuation;
    std::string_view text;
    std::size_t offset = 0;
    bool starts_line = false;  // Of the logical line: splices and comments do not end one.

    [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

class token_list {
public:
    explicit token_list(std::string_view text);

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    // Past either end there is an empty token, so looking around needs no bounds check.
    const token& operator[](std::size_t i) const { return i < tokens_.size() ? tokens_[i] : none_; }
    [[nodiscard]] bool is(std::size_t i, std::string_view text) const { return (*this)[i].text == text; }
    [[nodiscard]] bool is_identifier(std::size_t i) const {
        return (*this)[i].kind == token_kind::identifier;
    }
    [[nodiscard]] bool opens(std::size_t i) const { return is(i, "(") || is(i, "[") || is(i, "{"); }
    [[nodiscard]] bool closes(std::size_t i) const { return is(i, ")") || is(i, "]") || is(i, "}"); }
    // The token that closes the bracket at `open`.
    [[nodiscard]] std::optional<std::size_t> partner(std::size_t open) const;
    // The tokens in [first, last) on one line, with a space wherever the text had a gap.
    [[nodiscard]] std::string join(std::size_t first, std::size_t last) const;

private:
    std::vector<token> tokens_;
    std::vector<std::size_t> partners_;  // 0 where there is none.
    token none_;
};

}  // namespace recs::gen::frontend
