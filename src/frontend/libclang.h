// Owning handles and small conveniences over libclang's C API.
#pragma once

#include <clang-c/Index.h>

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

namespace recs::gen::frontend {

template <auto Dispose>
struct disposer {
    template <class T>
    void operator()(T* handle) const {
        Dispose(handle);
    }
};

template <class Handle, auto Dispose>
using owned = std::unique_ptr<std::remove_pointer_t<Handle>, disposer<Dispose>>;

using owned_index = owned<CXIndex, clang_disposeIndex>;
using owned_unit = owned<CXTranslationUnit, clang_disposeTranslationUnit>;

struct cursor_hash {
    std::size_t operator()(const CXCursor& cursor) const { return clang_hashCursor(cursor); }
};

struct cursor_equal {
    bool operator()(const CXCursor& a, const CXCursor& b) const { return clang_equalCursors(a, b) != 0; }
};

template <class Value>
using cursor_map = std::unordered_map<CXCursor, Value, cursor_hash, cursor_equal>;

// Copies the text and frees libclang's string.
inline std::string take_string(CXString string) {
    const char* text = clang_getCString(string);
    std::string copy = text != nullptr ? text : "";
    clang_disposeString(string);
    return copy;
}

inline std::string spelling(CXCursor cursor) {
    return take_string(clang_getCursorSpelling(cursor));
}

// `visitor` takes a cursor and returns a CXChildVisitResult.
template <class Visitor>
void visit(CXCursor parent, Visitor visitor) {
    clang_visitChildren(
        parent,
        [](CXCursor child, CXCursor, CXClientData data) { return (*static_cast<Visitor*>(data))(child); },
        &visitor);
}

std::vector<CXCursor> children(CXCursor parent);
// Unlike children(), this sees into template instantiations and lists anonymous members.
std::vector<CXCursor> fields_of(CXType record);
// The definition where there is one. From libclang 22 a type's declaration need not be it.
CXCursor declaration_of(CXType type);

bool is_null(CXCursor cursor);
bool is_record(CXCursor cursor);
bool is_class_template(CXCursor cursor);
bool is_function(CXCursor cursor);
bool is_consteval(CXCursor function);
bool is_linkage_block(CXCursor cursor);
bool is_unsigned(CXType type);
bool is_integer(CXType type);

// Where a location shows in a file: for text from a macro's body, where the macro was used.
struct file_offset {
    CXFile file = nullptr;
    unsigned offset = 0;

    friend bool operator==(const file_offset&, const file_offset&) = default;
    friend bool operator<(const file_offset& a, const file_offset& b) {
        return a.file != b.file ? std::less<>()(a.file, b.file) : a.offset < b.offset;
    }
};

file_offset offset_of(CXSourceLocation location);

}  // namespace recs::gen::frontend
