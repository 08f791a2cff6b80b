#include "frontend/libclang.h"

namespace recs::gen::frontend {

std::vector<CXCursor> children(CXCursor parent) {
    std::vector<CXCursor> all;
    visit(parent, [&](CXCursor child) {
        all.push_back(child);
        return CXChildVisit_Continue;
    });
    return all;
}

std::vector<CXCursor> fields_of(CXType record) {
    std::vector<CXCursor> all;
    clang_Type_visitFields(
        record,
        [](CXCursor field, CXClientData data) {
            static_cast<std::vector<CXCursor>*>(data)->push_back(field);
            return CXVisit_Continue;
        },
        &all);
    return all;
}

CXCursor declaration_of(CXType type) {
    const CXCursor declaration = clang_getTypeDeclaration(clang_getCanonicalType(type));
    const CXCursor definition = clang_getCursorDefinition(declaration);
    return is_null(definition) ? declaration : definition;
}

bool is_null(CXCursor cursor) {
    return clang_Cursor_isNull(cursor) != 0 || clang_isInvalid(cursor.kind) != 0;
}

bool is_record(CXCursor cursor) {
    return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl ||
           cursor.kind == CXCursor_UnionDecl;
}

bool is_class_template(CXCursor cursor) {
    return cursor.kind == CXCursor_ClassTemplate ||
           cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

bool is_function(CXCursor cursor) {
    return cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_CXXMethod ||
           cursor.kind == CXCursor_Constructor || cursor.kind == CXCursor_Destructor ||
           cursor.kind == CXCursor_ConversionFunction || cursor.kind == CXCursor_FunctionTemplate;
}

// The C API has no query for it, but Clang's printer spells it out, even when a macro wrote it.
bool is_consteval(CXCursor function) {
    const owned<CXPrintingPolicy, clang_PrintingPolicy_dispose> policy(
        clang_getCursorPrintingPolicy(function));
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_TerseOutput, 1);
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_PolishForDeclaration, 1);
    return (' ' + take_string(clang_getCursorPrettyPrinted(function, policy.get()))).find(" consteval ") !=
           std::string::npos;
}

bool is_linkage_block(CXCursor cursor) {
    // Unexposed before libclang 18.
    return cursor.kind == CXCursor_LinkageSpec || cursor.kind == CXCursor_UnexposedDecl;
}

bool is_unsigned(CXType type) {
    return type.kind >= CXType_Bool && type.kind <= CXType_UInt128;
}

bool is_integer(CXType type) {
    return type.kind > CXType_Bool && type.kind <= CXType_Int128;
}

file_offset offset_of(CXSourceLocation location) {
    file_offset place;
    clang_getFileLocation(location, &place.file, nullptr, nullptr, &place.offset);
    return place;
}

}  // namespace recs::gen::frontend
