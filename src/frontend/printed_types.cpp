#include "frontend/printed_types.h"

#include <string_view>

#include "frontend/lexer.h"

namespace recs::gen::frontend {
namespace {

std::string as_code(std::string printed) {
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    for (std::size_t at = 0; (at = printed.find(unnamed, at)) != std::string::npos;) {
        printed.erase(at, unnamed.size());
    }
    return printed;
}

}  // namespace

std::string printed_code(CXType type) {
    return as_code(take_string(clang_getTypeSpelling(type)));
}

std::vector<printed_base> printed_bases(CXCursor record) {
    const owned<CXPrintingPolicy, clang_PrintingPolicy_dispose> policy(clang_getCursorPrintingPolicy(record));
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_TerseOutput, 1);
    const std::string text = as_code(take_string(clang_getCursorPrettyPrinted(record, policy.get())));
    const token_list tokens(text);
    std::vector<printed_base> bases;
    std::size_t start = 0;
    int angles = 0;
    for (std::size_t i = 0; i < tokens.size(); i = tokens.partner(i).value_or(i) + 1) {
        // A pack is printed in angle brackets of its own.
        angles += tokens.is(i, "<<") ? 2 : tokens.is(i, "<") ? 1 : tokens.is(i, ">") ? -1 : 0;
        if (angles != 0 || !(tokens.is(i, ":") || tokens.is(i, ",") || tokens.is(i, "{"))) {
            continue;
        }
        if (start != 0) {
            bool is_public = record.kind != CXCursor_ClassDecl;
            for (; tokens.is(start, "virtual") || tokens.is(start, "public") ||
                   tokens.is(start, "protected") || tokens.is(start, "private");
                 ++start) {
                is_public = tokens.is(start, "virtual") ? is_public : tokens.is(start, "public");
            }
            bases.push_back({tokens.join(start, i), is_public});
        }
        start = i + 1;
    }
    return bases;
}

}  // namespace recs::gen::frontend
