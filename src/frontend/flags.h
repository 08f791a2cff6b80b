#pragma once

#include <string>
#include <vector>

namespace recs::gen::frontend {

// Respells flags that Clang knows for a libclang of the given major version, and for rewriting.
std::vector<std::string> adapt_flags(const std::vector<std::string>& flags, int libclang_major);

}  // namespace recs::gen::frontend
