// Measures how deeply types nest, without recursion. Clang recurses to lay out, print or construct a type,
// and so do the rules, so this comes before any of those.
#pragma once

#include <cstddef>
#include <string>

#include "frontend/libclang.h"

namespace recs::gen::frontend {

// Each member, base, array bound, pointer and template argument is a level. Members count only where the
// value holds them: a large program can have a very long chain of classes that point to each other.
class nesting_meter {
public:
    std::size_t depth_of(CXType type);
    // The name of the record's member that nests deepest. Empty if it has none.
    std::string deepest_member(CXType record);

private:
    cursor_map<std::size_t> with_members_;
    cursor_map<std::size_t> without_members_;
};

}  // namespace recs::gen::frontend
