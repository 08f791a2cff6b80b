// The command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace recs::gen::cli {

enum class output_kind { header, json, dot };

struct options {
    std::filesystem::path program;  // As it was called.
    std::vector<std::filesystem::path> headers;
    std::filesystem::path output;  // Empty for standard output.
    std::filesystem::path depfile;
    std::filesystem::path database;
    std::filesystem::path source;  // Whose entry in the database to take.
    std::string compiler;
    std::vector<std::filesystem::path> argument_files;
    std::vector<std::string> flags;  // -I, -D, -std= and all after `--`, unfiltered.
    output_kind emit = output_kind::header;
    bool explain = false;
    bool check = false;
    bool werror = false;
};

// `words` starts with the program. Empty once --help or --version has been answered.
std::optional<options> parse_options(const std::vector<std::string>& words);

}  // namespace recs::gen::cli
