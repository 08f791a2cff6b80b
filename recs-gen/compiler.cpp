#include "compiler.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

namespace recs::gen::cli {
namespace {

// A Windows path may be read on any host, so std::filesystem cannot take it apart.
std::string normal_path(std::string path) {
    for (char& c : path) {
        c = c == '\\' ? '/' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return path;
}

std::string program_name(const std::string& path) {
    std::string name = normal_path(path);
    name.erase(0, name.rfind('/') + 1);
    return name.ends_with(".exe") ? name.substr(0, name.rfind('.')) : name;
}

bool is_launcher(const std::string& word) {
    constexpr std::array<std::string_view, 7> launchers = {"ccache", "sccache", "buildcache", "distcc",
                                                           "icecc",  "env",     "time"};
    const bool sets_variable = word.find('=') < word.find_first_of("/\\-");
    return sets_variable || std::ranges::find(launchers, program_name(word)) != launchers.end();
}

bool is_named_like_cl(const std::string& path) {
    const std::string name = program_name(path);
    return name == "cl" || name == "icl" || name.ends_with("-cl") || name.starts_with("clang-cl-");
}

bool is_windows_program(const std::string& path) {
    const std::string normal = normal_path(path);
    return normal.ends_with(".exe") || normal.ends_with(".bat") || normal.find(":/") == 1;
}

// What follows the program in "zig c++" or "xcrun clang++".
bool is_subcommand(const std::string& word) {
    return word == "c++" || word == "clang++" || word == "g++";
}

}  // namespace

compiler compiler::take_from(std::vector<std::string>& words) {
    const auto program = std::ranges::find_if_not(words, is_launcher);
    if (program == words.end() || program->starts_with('-')) {
        return {};
    }
    const auto end = std::find_if_not(program + 1, words.end(), is_subcommand);
    compiler found{{program, end}};
    found.is_cl = is_named_like_cl(*program) || std::ranges::find(words, "--driver-mode=cl") != words.end();
    if (is_windows_program(*program) || (found.is_cl && !program->starts_with('/'))) {
        found.shell = quoting::windows;
    }
    words.erase(words.begin(), end);
    return found;
}

compiler compiler::named(const std::string& text) {
    std::error_code ignored;
    const bool is_path = std::filesystem::exists(text, ignored) ||
                         (is_windows_program(text) && text.find('"') == std::string::npos);
    std::vector<std::string> words = is_path ? std::vector{text} : split_command(text);
    compiler found = take_from(words);
    if (!found.command.empty()) {
        found.command.insert(found.command.end(), words.begin(), words.end());
    }
    return found;
}

std::vector<std::string> compiler::split_command(std::string_view line) {
    std::vector<std::string> words = split_shell_words(line, quoting::windows);
    return split_shell_words(line, take_from(words).shell);
}

std::string cl_target(const compiler& used) {
    // MSVC has a cl.exe for each target, in a folder that is named after it.
    const std::string path = normal_path(used.command.front());
    const std::string folder = path.substr(0, path.rfind('/'));
    const std::string processor = folder.ends_with("/x86")     ? "i686"
                                  : folder.ends_with("/arm64") ? "aarch64"
                                                               : "x86_64";
    return processor + "-pc-windows-msvc";
}

}  // namespace recs::gen::cli
