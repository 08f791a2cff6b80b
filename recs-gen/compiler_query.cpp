#include "compiler_query.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <sstream>
#include <string_view>

#include <fmt/core.h>

namespace recs::gen::cli {
namespace {

#ifdef _WIN32
constexpr auto open_pipe = _popen;
constexpr auto close_pipe = _pclose;
constexpr std::string_view query_form = "set LC_ALL=C&& {} -xc++ -E -dM -v - <NUL 2>&1";
#else
constexpr auto open_pipe = popen;
constexpr auto close_pipe = pclose;
constexpr std::string_view query_form = "LC_ALL=C {} -xc++ -E -dM -v - </dev/null 2>&1";
#endif

// These tell headers which extensions, built-ins and types the compiler has, which must stay libclang's.
constexpr std::string_view compiler_macro_prefixes[] = {
    "__GNUC", "__GNUG",  "__GXX",    "__GCC",    "__clang", "__CLANG",        "__llvm",   "__apple_build",
    "__STDC", "__cpp_",  "__FLT",    "__DBL",    "__LDBL",  "__DEC",          "__BFLT",   "__FLOAT",
    "__SEG_", "__INTEL", "__NVCOMP", "__OPENCL", "__OBJC",  "__MEMORY_SCOPE", "__SIZEOF", "__ATOMIC"};

std::optional<std::string> output_of(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): each word is quoted.
    std::FILE* const pipe = open_pipe(command.c_str(), "r");
    if (pipe == nullptr) {
        return std::nullopt;
    }
    std::string text;
    std::array<char, BUFSIZ> chunk{};
    for (std::size_t got = 0; (got = std::fread(chunk.data(), 1, chunk.size(), pipe)) != 0;) {
        text.append(chunk.data(), got);
    }
    return close_pipe(pipe) == 0 ? std::optional(text) : std::nullopt;
}

bool remove_prefix(std::string& line, std::string_view prefix) {
    const bool found = line.starts_with(prefix);
    line.erase(0, found ? prefix.size() : 0);
    return found;
}

bool remove_suffix(std::string& line, std::string_view suffix) {
    const bool found = line.ends_with(suffix);
    line.resize(line.size() - (found ? suffix.size() : 0));
    return found;
}

bool is_switch(const std::string& name) {
    return name.find_first_of(" (") == std::string::npos &&
           std::ranges::none_of(compiler_macro_prefixes,
                                [&](std::string_view prefix) { return name.starts_with(prefix); });
}

compiler_defaults read_answer(const std::string& text) {
    compiler_defaults found;
    bool in_search_list = false;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        remove_suffix(line, "\r");
        if (in_search_list && remove_prefix(line, " ")) {
            const bool is_framework = remove_suffix(line, " (framework directory)");
            (is_framework ? found.framework_path : found.search_path).emplace_back(line);
            continue;
        }
        in_search_list = line.starts_with("#include <...>");
        if (remove_prefix(line, "Target: ")) {
            found.target = line;
        } else if (remove_prefix(line, "#define ") && remove_suffix(line, " 1") && is_switch(line)) {
            found.switches.push_back(line);
        }
    }
    return found;
}

}  // namespace

std::optional<compiler_defaults> query_compiler(const compiler& asked,
                                                const std::vector<std::string>& flags) {
    std::string words;
    for (const std::vector<std::string>* list : {&asked.command, &flags}) {
        for (const std::string& word : *list) {
            words += quote_shell_word(word, host_quoting) + ' ';
        }
    }
    const std::optional<std::string> answer = output_of(fmt::format(query_form, words));
    if (!answer) {
        return std::nullopt;
    }
    compiler_defaults found = read_answer(*answer);
    return found.target.empty() ? std::nullopt : std::optional(std::move(found));
}

}  // namespace recs::gen::cli
