// The compiler that builds the game, as far as its name tells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shell_words.h"

namespace recs::gen::cli {

struct compiler {
    std::vector<std::string> command;  // Such as {"g++"} or {"zig", "c++"}. Empty when it is not known.
    bool is_cl = false;                // MSVC, or one that takes its flags.
    quoting shell = host_quoting;      // How a command line for it is written.

    // Takes the compiler from the front of a whole command, and passes over launchers such as ccache.
    static compiler take_from(std::vector<std::string>& words);

    // A program's path, or a command as $CXX holds one.
    static compiler named(const std::string& text);

    // Splits a whole command by the rules of the compiler that it starts with.
    static std::vector<std::string> split_command(std::string_view line);
};

// Of MSVC or clang-cl, when their flags name none.
std::string cl_target(const compiler& used);

}  // namespace recs::gen::cli
