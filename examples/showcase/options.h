// The command line that all showcases share.
#pragma once

#include <cstddef>
#include <cstdint>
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

struct Options {
    bool help = false;
    bool headless = false;
    std::optional<std::uint64_t> ticks;
    std::uint64_t seed = 1;
    std::size_t threads = 0;
    std::string screenshot;
    std::vector<Hold> holds;
    std::optional<Vec> mouse;
};

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

extern const char* const flag_help;

// Throws UsageError.
Options parse_options(std::span<char* const> arguments);

}  // namespace showcase
