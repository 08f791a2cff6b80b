// The command line that all showcases share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "input.h"

namespace showcase {

struct Hold {
    std::size_t key = 0;
    std::uint64_t first_tick = 0, last_tick = 0;
};

// A flag that only one showcase has, and that takes a path.
struct PathFlag {
    const char* name;
    const char* value;  // As the help shows it, such as FILE.json.
    const char* help;
    const char* default_path;
};

struct Options {
    bool help = false;
    bool headless = false;
    std::optional<std::uint64_t> ticks;
    std::uint64_t seed = 1;
    std::size_t threads = 0;
    std::string screenshot;
    std::vector<Hold> holds;
    std::map<std::uint64_t, Vec> mouse;        // By the tick from which it is there.
    std::map<std::string, std::string> paths;  // By the name of each PathFlag.
};

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string flag_help(std::span<const PathFlag> own_flags);

// Throws UsageError.
Options parse_options(std::span<char* const> arguments, std::span<const PathFlag> own_flags);

}  // namespace showcase
