#include "frontend/nesting.h"

#include <algorithm>
#include <vector>

#include "frontend/names.h"
#include "model/wrappers.h"

namespace recs::gen::frontend {
namespace {

// A type that lies some levels inside another.
struct part {
    CXType type;
    std::size_t levels = 0;
    bool held = true;  // By value, so that its members count.
};

part below_arrays_and_pointers(part outer) {
    for (;; ++outer.levels) {
        outer.type = clang_getCanonicalType(outer.type);
        if (const CXType element = clang_getArrayElementType(outer.type); element.kind != CXType_Invalid) {
            outer.type = element;
        } else if (const CXType pointee = clang_getPointeeType(outer.type); pointee.kind != CXType_Invalid) {
            outer.type = pointee;
            outer.held = false;
        } else {
            return outer;
        }
    }
}

std::vector<part> parts_of(const part& record) {
    const CXCursor declaration = declaration_of(record.type);
    // Naming each of many classes that are declared inside each other would take quadratic time.
    const bool may_be_standard = record.held && !is_record(clang_getCursorSemanticParent(declaration));
    const std::string name = may_be_standard ? qualified_name(declaration) : "";
    std::vector<part> parts;
    for (int i = 0; i < clang_Type_getNumTemplateArguments(record.type); ++i) {
        const CXType argument = clang_Type_getTemplateArgumentAsType(record.type, static_cast<unsigned>(i));
        if (argument.kind != CXType_Invalid) {
            parts.push_back({argument, 1, model::is_standard_wrapper(name)});
        }
    }
    // The members of standard types differ between libraries, and the limit must not.
    if (!record.held || name.starts_with("std::")) {
        return parts;
    }
    for (const CXCursor field : fields_of(record.type)) {
        parts.push_back({clang_getCursorType(field), 1, true});
    }
    for (const CXCursor child : children(declaration)) {
        if (child.kind == CXCursor_CXXBaseSpecifier) {
            parts.push_back({clang_getCursorType(child), 1, true});
        }
    }
    return parts;
}

}  // namespace

std::size_t nesting_meter::depth_of(CXType type) {
    struct open_record {
        std::size_t* result;  // 0 until it is closed, which is what a vector of itself inside it sees.
        std::vector<part> unmeasured;
        std::size_t depth = 0;
    };
    std::size_t whole = 0;
    std::vector<open_record> stack{{&whole, {{type, 0, true}}}};
    while (!stack.empty()) {
        open_record& top = stack.back();
        if (top.unmeasured.empty()) {
            *top.result = top.depth;
            stack.pop_back();
            continue;
        }
        const part next = below_arrays_and_pointers(top.unmeasured.back());
        std::size_t inside = 0;
        if (next.type.kind == CXType_Record) {
            const auto [entry, is_new] = (next.held ? with_members_ : without_members_)
                                             .emplace(clang_getCanonicalCursor(declaration_of(next.type)), 0);
            if (is_new) {
                stack.push_back({&entry->second, parts_of(next)});
                continue;
            }
            inside = entry->second;
        }
        top.depth = std::max(top.depth, next.levels + inside);
        top.unmeasured.pop_back();
    }
    return whole;
}

std::string nesting_meter::deepest_member(CXType record) {
    const std::vector<CXCursor> fields = fields_of(record);
    const auto deepest = std::ranges::max_element(
        fields, {}, [&](CXCursor field) { return depth_of(clang_getCursorType(field)); });
    return deepest == fields.end() ? "" : own_name(*deepest);
}

}  // namespace recs::gen::frontend
