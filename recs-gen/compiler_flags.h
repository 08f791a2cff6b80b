// From a real compiler's command line to one that libclang accepts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "compiler.h"

namespace recs::gen::cli {

struct compiler_flags {
    std::vector<std::string> for_libclang;  // Without -std= and precompiled headers.
    std::vector<std::string> for_query;     // Those that change what the compiler assumes.
    std::vector<std::filesystem::path> include_dirs;
    std::vector<std::filesystem::path> private_dirs;  // Of a compiler's own stddef.h and omp.h.
    std::vector<std::filesystem::path> files_read;
    std::vector<std::string> precompiled;  // The sources of precompiled headers.
    std::vector<std::string> operands;     // Words that belong to no flag.
    std::string standard;                  // Of the last -std=.
    std::string architecture;              // Of the first -arch.

    // Keeps only the flags that change what a header means. A list of those is short, while the list
    // of flags that some libclang rejects has no end. Relative paths start from `directory`.
    void add(const std::vector<std::string>& words, const compiler& taker,
             const std::filesystem::path& directory = {});
};

// Such as lib/gcc/x86_64-linux-gnu/12/include. Only the loaded libclang's own built-in headers work.
bool is_private_dir(const std::filesystem::path& dir);

}  // namespace recs::gen::cli
