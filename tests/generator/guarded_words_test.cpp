// A user's macro, such as `entity` or `count`, must not reach the generated code.
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "cases.h"
#include "io/read_file.h"
#include "support/catch.h"

namespace recs::gen::test {
namespace {

std::string text_of(const std::filesystem::path& file) {
    return io::read_regular_file(file).value();
}

// What stands between each `opening` and the next quote or line end.
std::set<std::string> words_after(const std::string& text, std::string_view opening) {
    std::set<std::string> words;
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        words.insert(text.substr(at, text.find_first_of("\"\n", at) - at));
    }
    return words;
}

bool is_in_word(char c) {
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) >= 0x80;
}

// Without comments, directives, strings, numbers, and the user's own names.
std::set<std::string> own_words(const std::string& code) {
    std::set<std::string> words;
    bool in_users_name = false;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view before{code.data(), at};
        std::size_t end = at + 1;
        if (code.compare(at, 2, "//") == 0 || code[at] == '#') {
            end = code.find('\n', at);
        } else if (code[at] == '"') {
            while (code.at(end++) != '"') {
                end += code[end - 1] == '\\' ? 1U : 0U;
            }
        } else if (code.compare(at, 2, "::") == 0) {
            in_users_name |= !is_in_word(before.back()) || before.ends_with("recs_type");
            end = at + 2;
        } else if (is_in_word(code[at])) {
            while (end < code.size() && is_in_word(code[end])) {
                ++end;
            }
            if (!in_users_name && code[at] > '9' && !before.ends_with("FIELD(") &&
                !before.ends_with("MEMBER(") && !before.ends_with("BASE(") &&
                !before.ends_with("ENUMERATOR(")) {
                words.insert(code.substr(at, end - at));
            }
        } else {
            in_users_name = false;
        }
        at = end;
    }
    return words;
}

}  // namespace

TEST_CASE("every unprefixed word of the generated code is set aside and restored") {
    const std::string begin = text_of(source_root / "include/recs/detail/generated_begin.h");
    const std::set<std::string> guarded = words_after(begin, "push_macro(\"");
    CHECK(words_after(begin, "#undef ") == guarded);
    CHECK(words_after(text_of(source_root / "include/recs/detail/generated_end.h"), "pop_macro(\"") ==
          guarded);

    std::set<std::string> used;
    for (const auto& entry : std::filesystem::directory_iterator{source_root / "tests/generator/accepted"}) {
        if (entry.path().string().ends_with(".recs.h")) {
            const std::string text = text_of(entry.path());
            const std::size_t first = text.find('\n', text.find("generated_begin.h"));
            used.merge(own_words(text.substr(first, text.rfind("#include") - first)));
        }
    }
    REQUIRE(used.contains("sweep"));

    const std::set<std::string> keywords{"auto",      "bool",     "char",   "class",         "const",
                                         "constexpr", "decltype", "enum",   "false",         "namespace",
                                         "requires",  "return",   "static", "static_assert", "struct",
                                         "template",  "true",     "union",  "using",         "void"};
    std::erase_if(used, [&](const std::string& word) {
        return guarded.contains(word) || keywords.contains(word) || word.starts_with("recs") ||
               word.starts_with("RECS_");
    });
    CAPTURE(used);
    CHECK(used.empty());
}

}  // namespace recs::gen::test
