#include "frontend/rewrite.h"

#include <fmt/core.h>

#include <optional>

#include "frontend/lexer.h"
#include "model/attributes.h"

namespace recs::gen::frontend {
namespace {

// With its parentheses this is exactly as long as the "recs::" that it replaces.
constexpr std::string_view mark_macro = "_Rcs";
constexpr std::string_view output_macro = "_Ro";

class rewriter {
public:
    rewriter(std::string_view text, const std::function<bool(std::string_view)>& is_output)
        : text_(text), tokens_(text), is_output_(is_output) {
        result_.text = text;
    }

    rewritten run() && {
        for (std::size_t i = 0; i < tokens_.size();) {
            i = step(i);
        }
        return std::move(result_);
    }

private:
    // Returns the next token to look at.
    std::size_t step(std::size_t i) {
        if (tokens_[i].starts_line && tokens_.is(i, "#") && !tokens_.is(i + 1, "define")) {
            return directive(i);
        }
        defuse_pragma(tokens_[i]);
        if (tokens_.is(i, "[") && tokens_.is(i + 1, "[")) {
            list_end_ = tokens_.partner(i + 1).value_or(0);
            if (list_end_ != 0 && tokens_.is(i + 2, "using") && tokens_.is(i + 3, "recs") &&
                tokens_.is(i + 4, ":")) {
                return mark(i + 2, i + 5, list_end_, tokens_[list_end_].offset);
            }
            return i + 1;
        }
        const bool in_brackets = i < list_end_;
        if (in_brackets && tokens_.is(i, "=")) {
            return annotation(i);
        }
        if (tokens_.is(i, "recs") && tokens_.is(i + 1, "::") && tokens_.is_identifier(i + 2)) {
            return attribute(i, in_brackets);
        }
        // The arguments of someone else's attribute may name the runtime's types.
        if (in_brackets && tokens_.is(i, "(") && tokens_.partner(i).value_or(list_end_) < list_end_) {
            foreign_arguments_end_ = std::max(foreign_arguments_end_, *tokens_.partner(i));
        }
        return i + 1;
    }

    std::size_t attribute(std::size_t i, bool in_brackets) {
        // Outside brackets a known name is on its way into them through a macro.
        const bool known = model::attribute_named(tokens_[i + 2].text) && !tokens_.is(i + 3, "::") &&
                           !tokens_.is(i - 1, "::") && !tokens_.is(i - 1, "namespace");
        if (!known && (!in_brackets || i < foreign_arguments_end_)) {
            return i + 1;
        }
        std::size_t last = i + 2;
        while (tokens_.is(last + 1, "##") && last + 2 < tokens_.size()) {
            last += 2;
        }
        if (tokens_.is(last + 1, "(")) {
            const auto close = tokens_.partner(last + 1);
            if (!close) {
                return i + 1;
            }
            last = *close;
        }
        return mark(i, i + 2, last + 1, tokens_[last].end());
    }

    // `[[= recs::component{}]]`
    std::size_t annotation(std::size_t i) {
        const std::size_t scope = tokens_.is(i + 1, "::") ? i + 2 : i + 1;
        if (i < foreign_arguments_end_ || !tokens_.is(scope, "recs") || !tokens_.is(scope + 1, "::") ||
            !tokens_.is_identifier(scope + 2)) {
            return i + 1;
        }
        std::size_t last = scope + 2;
        while (last + 1 < list_end_ && !tokens_.is(last + 1, ",")) {
            last = std::min(tokens_.partner(last + 1).value_or(last + 1), list_end_ - 1);
        }
        return mark(i, scope + 2, last + 1, tokens_[last].end(), "=");
    }

    // Wraps the tokens in [first, last), and drops those from `start` up to them.
    std::size_t mark(std::size_t start, std::size_t first, std::size_t last, std::size_t end,
                     std::string_view lead = {}) {
        const std::size_t offset = tokens_[start].offset;
        const std::size_t body = tokens_[first - 1].end();
        overwrite(offset, end, fmt::format("{}({}{})", mark_macro, lead, text_.substr(body, end - body)));
        auto& offsets = result_.marks[offset];
        if (!lead.empty()) {
            offsets.push_back(offset);
        }
        for (std::size_t i = first; i < last; ++i) {
            offsets.push_back(tokens_[i].offset);
        }
        return last;
    }

    std::size_t directive(std::size_t hash) {
        std::size_t end = hash + 1;
        for (; end < tokens_.size() && !tokens_[end].starts_line; ++end) {
            defuse_pragma(tokens_[end]);
        }
        if (!is_output_ || !tokens_.is(hash + 1, "include") || end <= hash + 2) {
            return end;
        }
        const std::size_t first = tokens_[hash + 2].offset;
        const std::string_view name = text_.substr(first, tokens_[end - 1].end() - first);
        if (name.size() > output_macro.size() && (name[0] == '"' || name[0] == '<') &&
            is_output_(name.substr(1, name.size() - 2))) {
            overwrite(first, first + name.size(), fmt::format(" {}", output_macro));
            result_.includes_output = true;
        }
        return end;
    }

    // An attribute that escapes rewriting shows only in this warning, so no pragma may silence it.
    void defuse_pragma(const token& literal) {
        if (literal.kind != token_kind::string) {
            return;
        }
        for (const std::string_view option : {"-Wunknown-attributes", "-Wattributes"}) {
            if (const std::size_t at = literal.text.find(option); at != std::string_view::npos) {
                // "-W_ttributes" names no warning.
                result_.text[literal.offset + at + 2] = '_';
            }
        }
    }

    void overwrite(std::size_t first, std::size_t last, std::string with) {
        with.resize(last - first, ' ');
        result_.text.replace(first, with.size(), with);
    }

    std::string_view text_;
    token_list tokens_;
    const std::function<bool(std::string_view)>& is_output_;
    rewritten result_;
    std::size_t list_end_ = 0;               // The token that closes the current [[...]].
    std::size_t foreign_arguments_end_ = 0;  // The token that closes the arguments of another attribute.
};

}  // namespace

std::vector<std::string> rewrite_definitions(const std::string& output_stand_in) {
    return {
        fmt::format("-D{0}(...)={0}_expanded(#__VA_ARGS__, __VA_ARGS__)", mark_macro),
        fmt::format(R"x(-D{}_expanded(written, ...)=_Pragma("GCC error \"{}\"") )x"
                    R"x(_Clang::__annotate__("{}" written "\n" #__VA_ARGS__))x",
                    mark_macro, mark_signal, mark_prefix),
        fmt::format("-D{}=\"{}\"", output_macro, output_stand_in),
    };
}

rewritten rewrite(std::string_view text, const std::function<bool(std::string_view)>& is_output) {
    return rewriter(text, is_output).run();
}

}  // namespace recs::gen::frontend
