#include "frontend/names.h"

#include <algorithm>

#include "model/code.h"
#include "model/limits.h"

namespace recs::gen::frontend {
namespace {

// Outermost first, and ending with the declaration itself.
std::vector<CXCursor> path_to(CXCursor declaration) {
    std::vector<CXCursor> path{declaration};
    for (CXCursor at = clang_getCursorSemanticParent(declaration); clang_isDeclaration(at.kind) != 0;
         at = clang_getCursorSemanticParent(at)) {
        if (!is_linkage_block(at)) {
            path.push_back(at);
        }
    }
    std::reverse(path.begin(), path.end());
    return path;
}

bool is_inline_namespace(CXCursor cursor) {
    return cursor.kind == CXCursor_Namespace && clang_Cursor_isInlineNamespace(cursor) != 0;
}

}  // namespace

std::string own_name(CXCursor declaration) {
    const bool is_tag = is_record(declaration) || declaration.kind == CXCursor_EnumDecl;
    if ((is_tag || declaration.kind == CXCursor_Namespace) && clang_Cursor_isAnonymous(declaration) != 0) {
        return {};
    }
    std::string name = spelling(declaration);
    if (is_tag && name.empty()) {
        // Before libclang 16, only the type of `typedef struct {} name;` has the name.
        name = take_string(clang_getTypeSpelling(clang_getCursorType(declaration)));
        name.erase(0, name.find_last_of(':') + 1);
    }
    // libclang 16 and later spell an anonymous member as "(anonymous union at file:line)".
    if (declaration.kind == CXCursor_FieldDecl && name.find('(') != std::string::npos) {
        return {};
    }
    return name;
}

std::string qualified_name(CXCursor declaration) {
    std::string name;
    for (const CXCursor step : path_to(declaration)) {
        const std::string part = own_name(step);
        if (!part.empty() && !is_inline_namespace(step)) {
            name += name.empty() ? part : "::" + part;
        }
    }
    return name;
}

std::string qualified_code(CXCursor declaration) {
    // Clang 22's time doubles with each class in a qualifier, and an alias starts the count again.
    constexpr int max_classes_in_a_run = 8;
    int run = 0;
    std::string code;
    for (const CXCursor step : path_to(declaration)) {
        const std::string part = own_name(step);
        if (part.empty()) {
            continue;
        }
        if (is_record(step) && ++run > max_classes_in_a_run) {
            code = "::std::type_identity_t<" + code + ">";
            run = 1;
        }
        code += "::" + part;
    }
    return code;
}

scope scope_of(CXCursor declaration) {
    // More than any hierarchy may have. The cost is cubic, and input past the limit must fail quickly.
    constexpr std::size_t max_classes = 40;
    static_assert(max_classes > model::max_hierarchy_depth);
    std::vector<CXCursor> path = path_to(declaration);
    path.pop_back();
    scope result;
    for (const CXCursor step : path) {
        if (step.kind == CXCursor_Namespace) {
            result.namespaces.push_back(std::string(is_inline_namespace(step) ? model::inline_prefix : "") +
                                        own_name(step));
        } else if (result.classes.size() < max_classes && step.kind != CXCursor_UnionDecl &&
                   is_record(step) && !own_name(step).empty() && !is_templated(step)) {
            result.classes.push_back(qualified_code(step));
        }
    }
    return result;
}

std::size_t scope_depth(CXCursor declaration) {
    return path_to(declaration).size() - 1;
}

bool is_templated(CXCursor declaration) {
    const std::vector<CXCursor> path = path_to(declaration);
    return std::any_of(path.begin(), path.end(), [](CXCursor step) {
        return is_class_template(step) || step.kind == CXCursor_FunctionTemplate ||
               !is_null(clang_getSpecializedCursorTemplate(step));
    });
}

bool may_hold_user_declarations(CXCursor cursor) {
    return is_record(cursor) || is_class_template(cursor) || is_linkage_block(cursor) ||
           (cursor.kind == CXCursor_Namespace && !is_std_namespace(cursor));
}

bool is_std_namespace(CXCursor cursor) {
    // The spelling comes first, because a qualified name takes time for each namespace around it.
    return cursor.kind == CXCursor_Namespace && spelling(cursor) == "std" && qualified_name(cursor) == "std";
}

}  // namespace recs::gen::frontend
