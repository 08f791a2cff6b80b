// From a real compiler's command line to one that libclang accepts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace recs::gen::cli {

struct compiler_flags {
    std::vector<std::string> for_libclang;  // Without -std= and precompiled headers.
    std::vector<std::filesystem::path> include_dirs;
    std::vector<std::filesystem::path> files_read;
    std::vector<std::string> precompiled;  // The sources of precompiled headers.
    std::vector<std::string> operands;     // Words that belong to no flag.
    std::string standard;                  // Of the last -std=.

    // Keeps only the flags that change what a header means. A list of those is short, while the list
    // of flags that some libclang rejects has no end. Relative paths start from `directory`.
    void add(const std::vector<std::string>& words, const std::filesystem::path& directory = {});
};

}  // namespace recs::gen::cli
