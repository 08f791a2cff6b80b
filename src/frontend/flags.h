#pragma once

#include <string>
#include <vector>

namespace recs::gen::frontend {

// Makes a build's flags, which may be meant for GCC, fit for a libclang of the given major version.
std::vector<std::string> adapt_flags(const std::vector<std::string>& flags, int libclang_major);

}  // namespace recs::gen::frontend
