// Reads compile_commands.json.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace recs::gen::cli {

struct compile_command {
    std::filesystem::path database;  // The file that it came from.
    std::filesystem::path directory;
    std::vector<std::string> words;
};

// Headers have no entry in a compilation database, so this takes that of the C++ source most likely
// to use them: one that includes the output or a header, else one named like a header, else the nearest.
compile_command find_compile_command(const std::filesystem::path& database_or_folder,
                                     const std::vector<std::filesystem::path>& headers,
                                     const std::filesystem::path& output);

}  // namespace recs::gen::cli
