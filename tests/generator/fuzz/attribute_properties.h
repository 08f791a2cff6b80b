#pragma once

#include <string_view>

#include "frontend/attribute_parser.h"
#include "frontend/lexer.h"
#include "frontend/rewrite.h"

namespace recs::gen::test {

// What must hold for any bytes at all. Returns the property that does not, or nothing.
inline std::string_view broken_property(std::string_view text) {
    const frontend::rewritten result =
        frontend::rewrite(text, [](std::string_view name) { return name == "out.h"; });
    if (result.text.size() != text.size()) {
        return "rewriting keeps the length";
    }
    if (result.marks.empty() && !result.includes_output &&
        text.find("attributes") == std::string_view::npos && result.text != text) {
        return "text without marks is left alone";
    }
    for (const auto& [offset, tokens] : result.marks) {
        if (offset >= text.size() || (!tokens.empty() && tokens.back() >= text.size())) {
            return "marks lie inside the text";
        }
    }

    const frontend::parsed_mark parsed = frontend::parse_mark(text);
    const frontend::token_list all(text);
    if (parsed.attributes.empty() && parsed.problems.empty()) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (!all.is(i, ",")) {
                return "nothing is dropped in silence";
            }
        }
    }
    for (const frontend::parsed_attribute& attribute : parsed.attributes) {
        for (const frontend::parsed_argument& argument : attribute.arguments) {
            if (argument.value.empty() || argument.value.find_first_of("\r\n") != std::string::npos) {
                return "a value fits on the one line of its probe";
            }
            if (argument.token >= all.size()) {
                return "an argument starts at a token";
            }
        }
    }
    return {};
}

}  // namespace recs::gen::test
