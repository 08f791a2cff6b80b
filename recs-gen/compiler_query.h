// Asks GCC, Clang or a compiler like them for what it assumes without being told.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "compiler.h"

namespace recs::gen::cli {

struct compiler_defaults {
    std::string target;
    std::vector<std::filesystem::path> search_path;  // For #include <...>, in order.
    std::vector<std::filesystem::path> framework_path;
    // The macros that it sets to 1 for its platform, its processor and its options, such as __AVX2__.
    std::vector<std::string> switches;
};

// Has it preprocess an empty file with `flags`. Empty if it cannot be run, fails, or does not say.
std::optional<compiler_defaults> query_compiler(const compiler& asked, const std::vector<std::string>& flags);

}  // namespace recs::gen::cli
