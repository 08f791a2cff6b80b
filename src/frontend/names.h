// Names are built from semantic parents, because libclang's own spellings change between versions.
#pragma once

#include <string>
#include <vector>

#include "frontend/libclang.h"

namespace recs::gen::frontend {

// Empty for what has no name.
std::string own_name(CXCursor declaration);
// "game::Health": without inline and anonymous namespaces.
std::string qualified_name(CXCursor declaration);
// "::game::v1::Health".
std::string qualified_code(CXCursor declaration);

struct scope {
    std::vector<std::string> namespaces;  // Outermost first: "game", "inline v1", "".
    std::vector<std::string> classes;     // Outermost first, as code.
};

scope scope_of(CXCursor declaration);
// How many namespaces and classes are around it.
std::size_t scope_depth(CXCursor declaration);
// Whether it is a template, a specialisation, or inside either.
bool is_templated(CXCursor declaration);
// Whether it is a class, a class template, a linkage block, or a namespace other than std.
bool may_hold_user_declarations(CXCursor cursor);
bool is_std_namespace(CXCursor cursor);

}  // namespace recs::gen::frontend
