// Reads compile_commands.json.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "compiler.h"
#include "options.h"

namespace recs::gen::cli {

struct compile_command {
    std::filesystem::path directory;
    std::filesystem::path source;  // In a unity build, one of those that it includes.
    compiler program;
    std::vector<std::string> flags;
};

struct chosen_commands {
    std::filesystem::path database;  // The file that they came from.
    compile_command best;
    std::vector<compile_command> rivals;  // Nothing shows that these fit worse.
};

// Headers have no entry in a compilation database, so this takes that of the C++ source most likely
// to use them: one that includes the output or a header, else one named like a header, else the nearest.
chosen_commands choose_compile_command(const options& settings);

}  // namespace recs::gen::cli
