#include "compiler_flags.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string_view>

#include "files.h"
#include "shell_words.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;
using word_queue = std::deque<std::string>;

using flag_list = std::span<const std::string_view>;

// Each takes a value, joined to it or as the next word.
constexpr std::string_view forced_include_flags[] = {"-include", "-imacros"};
constexpr std::string_view directory_flags[] = {"-I",          "-isystem",  "-iquote",
                                                "-idirafter",  "-isysroot", "--sysroot",
                                                "-iframework", "-F",        "-resource-dir"};
constexpr std::string_view value_flags[] = {"-D", "-U", "-target", "-arch"};
// The directory flags that the fingerprint and the search for the runtime follow.
constexpr std::string_view include_path_flags[] = {"-I", "-isystem", "-iquote"};
// Listed so that the next word is not taken for an operand.
constexpr std::string_view dropped_with_value[] = {
    "-o",      "-x",     "-MF",      "-MT",         "-MQ",           "-MJ", "-include-pch", "-isystem-after",
    "--param", "-mllvm", "-Xlinker", "-Xassembler", "-Xpreprocessor"};
// These change predefined macros, the layout of types or the limits of the language.
constexpr std::string_view kept_flags[] = {
    "-pthread", "-nostdinc", "-nostdinc++", "-nostdlibinc", "-undef", "-m32",           "-m64",     "-mx32",
    "-marm",    "-mthumb",   "-msimd128",   "-maes",        "-msha",  "-mpclmul",       "-mpopcnt", "-mlzcnt",
    "-mf16c",   "-mfma",     "-mbmi",       "-mbmi2",       "-msse",  "-msse2",         "-msse3",   "-mssse3",
    "-msse4",   "-msse4.1",  "-msse4.2",    "-mavx",        "-mavx2", "-mms-bitfields",
};
// clang-format off
constexpr std::string_view kept_prefixes[] = {
    "--target=", "--gcc-toolchain=", "--gcc-install-dir=", "-stdlib=", "-march=", "-mcpu=", "-mfpu=",
    "-mabi=", "-mfloat-abi=", "-mavx512", "-mmacosx-version-min=", "-fconstexpr-depth=",
    "-fconstexpr-steps=", "-ftemplate-depth=", "-fbracket-depth=", "-fms-compatibility-version=",
    "-fpack-struct"};
// clang-format on
// Kept as -fNAME and as -fno-NAME.
constexpr std::string_view kept_features[] = {"exceptions",         "rtti",          "char8_t",
                                              "signed-char",        "unsigned-char", "short-enums",
                                              "short-wchar",        "ms-extensions", "ms-compatibility",
                                              "declspec",           "blocks",        "operator-names",
                                              "sized-deallocation", "fast-math",     "openmp"};

bool is_listed(std::string_view word, flag_list flags) {
    return std::ranges::find(flags, word) != flags.end();
}

std::optional<std::string> listed_prefix(std::string_view word, flag_list flags) {
    const auto match =
        std::ranges::find_if(flags, [&](std::string_view flag) { return word.starts_with(flag); });
    return match == flags.end() ? std::nullopt : std::optional<std::string>(*match);
}

bool is_kept(std::string_view word) {
    for (const std::string_view prefix : {"-f", "-fno-"}) {
        if (word.starts_with(prefix) && is_listed(word.substr(prefix.size()), kept_features)) {
            return true;
        }
    }
    return is_listed(word, kept_flags) || listed_prefix(word, kept_prefixes);
}

std::string pop_word(word_queue& words, const std::string& flag) {
    if (words.empty()) {
        throw failure(wrong_call, "the compiler flag '" + flag + "' needs a value");
    }
    std::string word = std::move(words.front());
    words.pop_front();
    return word;
}

// Of "-Idir", "-I dir" or "--sysroot=dir".
std::string value_of(const std::string& word, const std::string& flag, word_queue& words) {
    if (word == flag) {
        return pop_word(words, flag);
    }
    return word.substr(flag.size() + (flag.size() > 2 && word[flag.size()] == '=' ? 1 : 0));
}

// Such as lib/gcc/x86_64-linux-gnu/12/include. Only the loaded libclang's own built-in headers work.
bool holds_built_in_headers(const fs::path& dir) {
    std::error_code ignored;
    return fs::exists(dir / "stddef.h", ignored) &&
           (fs::exists(dir / "stdint-gcc.h", ignored) || fs::exists(dir / "__stddef_max_align_t.h", ignored));
}

// Other spellings of flags that matter: -Wp,-DX, and on Windows those of cl.
bool normalise_spelling(const std::string& word, word_queue& words) {
    if (word.starts_with("-Wp,-D") || word.starts_with("-Wp,-U")) {
        constexpr std::size_t start = std::string_view("-Wp,").size();
        const std::size_t next = word.find(",-", start);
        if (next != std::string::npos) {
            words.push_front("-Wp" + word.substr(next));
        }
        words.push_front(word.substr(start, next - start));
        return true;
    }
#ifdef _WIN32
    for (const auto& [cl, gnu] :
         {std::pair{"I", "-I"}, {"D", "-D"}, {"external:I", "-isystem"}, {"FI", "-include"}}) {
        const std::string_view name = cl;
        if ((word[0] == '/' || (word[0] == '-' && name.size() > 1)) &&
            word.compare(1, name.size(), name) == 0) {
            words.push_front(gnu + word.substr(1 + name.size()));
            return true;
        }
    }
#endif
    return false;
}

// Clang's own way to pass flags, which is how CMake gives it a precompiled header.
void unwrap_xclang(word_queue& words, std::vector<std::string>& kept_words) {
    const std::string inner = pop_word(words, "-Xclang");
    if (inner == "-include" || inner == "-include-pch") {
        pop_word(words, inner);
        words.push_front(inner);
    } else if (!inner.starts_with('-') || inner.find("pch") == std::string::npos) {
        kept_words.insert(kept_words.end(), {"-Xclang", inner});
    }
}

// A forced include is looked for in the working directory, and then on the include path.
std::string forced_file(const std::string& name, const fs::path& directory) {
    std::error_code ignored;
    return fs::exists(directory / name, ignored) ? fs::absolute(directory / name).string() : name;
}

bool is_precompiled(const std::string& file) {
    std::error_code ignored;
    return fs::path(file).stem() == "cmake_pch" || fs::exists(file + ".gch", ignored) ||
           fs::exists(file + ".pch", ignored);
}

}  // namespace

void compiler_flags::add(const std::vector<std::string>& given, const fs::path& directory) {
    // No build nests this many, so reaching it means that they name each other.
    constexpr std::size_t max_response_files = 100;
    const auto keep = [&](std::initializer_list<std::string> words) {
        for_libclang.insert(for_libclang.end(), words);
    };

    word_queue words(given.begin(), given.end());
    while (!words.empty()) {
        const std::string word = pop_word(words, {});
        if (word.empty() || normalise_spelling(word, words)) {
            continue;
        }
        if (word.starts_with('@')) {
            if (word.ends_with(".modmap")) {
                continue;  // CMake writes it during the build, and it only names modules.
            }
            if (files_read.size() == max_response_files) {
                throw failure(wrong_call, "the response file '" + word.substr(1) + "' includes itself");
            }
            files_read.push_back(directory / word.substr(1));
            const std::vector<std::string> more = split_shell_words(read_or_fail(files_read.back()));
            words.insert(words.begin(), more.begin(), more.end());
        } else if (!word.starts_with('-')) {
            operands.push_back(word);
        } else if (is_listed(word, dropped_with_value)) {
            pop_word(words, word);
        } else if (word.starts_with("-std=") || word.starts_with("--std=")) {
            standard = word.substr(word.find('=') + 1);
        } else if (word == "-Xclang") {
            unwrap_xclang(words, for_libclang);
        } else if (word.starts_with("--precompiled=")) {
            // CMake names them by absolute path, as <vector> or as "local.h".
            std::string name = value_of(word, "--precompiled", words);
            std::erase_if(name, [](char c) { return c == '<' || c == '>' || c == '"'; });
            precompiled.push_back(name);
        } else if (const auto include_flag = listed_prefix(word, forced_include_flags)) {
            const std::string file = forced_file(value_of(word, *include_flag, words), directory);
            if (is_precompiled(file)) {
                precompiled.push_back(file);
            } else {
                keep({*include_flag, file});
            }
        } else if (const auto directory_flag = listed_prefix(word, directory_flags)) {
            const fs::path dir = directory / value_of(word, *directory_flag, words);
            if (holds_built_in_headers(dir)) {
                continue;
            }
            keep({*directory_flag, dir.string()});
            if (is_listed(*directory_flag, include_path_flags)) {
                include_dirs.push_back(dir);
            }
        } else if (const auto value_flag = listed_prefix(word, value_flags)) {
            keep({*value_flag, value_of(word, *value_flag, words)});
        } else if (is_kept(word)) {
            keep({word});
        }
    }
}

}  // namespace recs::gen::cli
