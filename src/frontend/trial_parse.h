// Tries flags on a few lines, before they are used for the headers.
#pragma once

#include <string>
#include <vector>

namespace recs::gen::frontend {

// Those for a target or a processor that keep libclang from parsing anything.
std::vector<std::string> refused_flags(const std::vector<std::string>& flags);

bool finds_standard_library(const std::vector<std::string>& flags);

}  // namespace recs::gen::frontend
