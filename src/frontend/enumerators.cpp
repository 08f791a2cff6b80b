#include "frontend/enumerators.h"

#include <algorithm>

#include "frontend/names.h"

namespace recs::gen::frontend {
namespace {

std::multimap<file_offset, CXCursor> written_enums(CXTranslationUnit unit) {
    std::multimap<file_offset, CXCursor> all;
    visit(clang_getTranslationUnitCursor(unit), [&](CXCursor cursor) {
        if (cursor.kind == CXCursor_EnumDecl) {
            all.emplace(offset_of(clang_getCursorLocation(cursor)), cursor);
        }
        return may_hold_user_declarations(cursor) ? CXChildVisit_Recurse : CXChildVisit_Continue;
    });
    return all;
}

}  // namespace

std::vector<model::unchecked::enumerator> enumerator_reader::read(CXCursor enumeration) {
    const bool templated = is_templated(enumeration);
    const bool no_sign = is_unsigned(clang_getCanonicalType(clang_getEnumDeclIntegerType(enumeration)));
    CXCursor definition = clang_getCursorDefinition(enumeration);
    if (templated && is_null(definition)) {
        definition = definition_in_template(enumeration);
    }
    std::vector<model::unchecked::enumerator> all;
    if (is_null(definition)) {
        return all;
    }
    for (const CXCursor child : children(definition)) {
        if (child.kind != CXCursor_EnumConstantDecl) {
            continue;
        }
        model::unchecked::enumerator& each = all.emplace_back();
        each.name = spelling(child);
        if (!templated) {
            each.value = no_sign ? static_cast<std::int64_t>(clang_getEnumConstantDeclUnsignedValue(child))
                                 : clang_getEnumConstantDeclValue(child);
            each.too_large = no_sign && each.value < 0;
        }
    }
    return all;
}

// libclang has no call that leads from an enum to its template, but both have one location. A macro can put
// several enums at one place in a file, and their locations still differ.
CXCursor enumerator_reader::definition_in_template(CXCursor enumeration) {
    if (!written_) {
        written_ = written_enums(clang_Cursor_getTranslationUnit(enumeration));
    }
    const CXSourceLocation location = clang_getCursorLocation(enumeration);
    const auto [first, last] = written_->equal_range(offset_of(location));
    const auto match = std::find_if(first, last, [&](const auto& entry) {
        return clang_equalLocations(clang_getCursorLocation(entry.second), location) != 0;
    });
    return match == last ? clang_getNullCursor() : clang_getCursorDefinition(match->second);
}

}  // namespace recs::gen::frontend
