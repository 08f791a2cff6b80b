#include "compiler_flags.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "cl_flags.h"
#include "files.h"
#include "word_queue.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

using flag_list = std::span<const std::string_view>;

// Each takes a value, joined to it or as the next word.
constexpr std::string_view forced_include_flags[] = {"-include", "-imacros"};
constexpr std::string_view macro_flags[] = {"-D", "-U"};
// The fingerprint and the search for the runtime follow these.
constexpr std::string_view include_path_flags[] = {"-I", "-isystem", "-iquote"};
constexpr std::string_view root_flags[] = {"-isysroot", "--sysroot"};
constexpr std::string_view other_directory_flags[] = {"-idirafter",
                                                      "-cxx-isystem",
                                                      "-iframework",
                                                      "-F",
                                                      "-resource-dir",
                                                      "-Xmicrosoft-windows-sys-root",
                                                      "-Xmicrosoft-visualc-tools-root",
                                                      "-Xmicrosoft-windows-sdk-root"};
// Listed so that the next word is not taken for an operand.
constexpr std::string_view dropped_with_value[] = {
    "-o",      "-x",     "-MF",      "-MT",         "-MQ",           "-MJ", "-include-pch", "-isystem-after",
    "--param", "-mllvm", "-Xlinker", "-Xassembler", "-Xpreprocessor"};

// These change predefined macros, the layout of types or the limits of the language.
constexpr std::string_view kept_flags[] = {"-pthread", "-nostdinc", "-nostdinc++", "-nostdlibinc", "-undef",
                                           "-O",       "-O0",       "-O1",         "-O2",          "-O3",
                                           "-Os",      "-Oz",       "-Og"};
// clang-format off
constexpr std::string_view kept_prefixes[] = {
    "--target=", "--gcc-toolchain=", "--gcc-install-dir=", "-stdlib=", "-march=", "-mcpu=", "-mfpu=",
    "-mabi=", "-mfloat-abi=", "-fconstexpr-depth=", "-ftemplate-depth=", "-fpack-struct"};
// Only Clang has these, and they change nothing that the compiler is asked for.
constexpr std::string_view libclang_prefixes[] = {
    "-fconstexpr-steps=", "-fbracket-depth=", "-fms-compatibility-version=", "-fmsc-version=",
    "-fgnuc-version="};
// These change the compiler's macros or its search path, and libclang may not know them.
constexpr std::string_view query_prefixes[] = {
    "-m", "-O", "-fsanitize=", "-fno-sanitize=", "-fpic", "-fPIC", "-fpie", "-fPIE", "-fwasm-exceptions",
    "-ffreestanding", "-specs=", "--specs=", "--config=", "-sUSE_", "-sMEMORY64", "-sWASM_WORKERS",
    "--use-port="};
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
    // Such as -m32, -mavx2, -mno-fma and -mios-version-min=15.
    const bool is_machine_switch =
        word.starts_with("-m") &&
        (word.find('=') == std::string_view::npos || word.find("-version-min=") != std::string_view::npos);
    return is_machine_switch || is_listed(word, kept_flags) || listed_prefix(word, kept_prefixes);
}

// Of "-Idir", "-I dir" or "--sysroot=dir".
std::string value_of(const std::string& word, const std::string& flag, word_queue& words) {
    if (word == flag) {
        return pop_word(words, flag);
    }
    return word.substr(flag.size() + (flag.size() > 2 && word[flag.size()] == '=' ? 1 : 0));
}

// -Wp,-DX,-UY is -DX -UY.
bool unwrap_preprocessor_flag(const std::string& word, word_queue& words) {
    if (!word.starts_with("-Wp,-D") && !word.starts_with("-Wp,-U")) {
        return false;
    }
    constexpr std::size_t start = std::string_view("-Wp,").size();
    const std::size_t next = word.find(",-", start);
    if (next != std::string::npos) {
        words.push_front("-Wp" + word.substr(next));
    }
    words.push_front(word.substr(start, next - start));
    return true;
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

class flag_reader {
public:
    flag_reader(compiler_flags& flags, const compiler& taker, const fs::path& directory)
        : flags_(flags), taker_(taker), directory_(directory) {}

    void read(word_queue words) {
        while (!words.empty()) {
            std::vector<std::string> more;
            if (words.front().starts_with('@')) {
                more = read_response_file(pop_word(words, {}).substr(1));
            } else if (words.front().starts_with(shell_prefix)) {
                more = split_shell_words(pop_word(words, {}).substr(shell_prefix.size()), taker_.shell);
            } else if (std::vector<std::string> same; taker_.is_cl && translate_cl_flag(words, same)) {
                for (word_queue rest(same.begin(), same.end()); !rest.empty();) {
                    read_flag(rest);
                }
            } else {
                read_flag(words);
            }
            words.insert(words.begin(), more.begin(), more.end());
        }
    }

private:
    std::vector<std::string> read_response_file(const std::string& name) {
        // No build nests this many, so reaching it means that they name each other.
        constexpr std::size_t max_response_files = 100;
        if (name.ends_with(".modmap")) {
            return {};  // CMake writes it during the build, and it only names modules.
        }
        if (flags_.files_read.size() == max_response_files) {
            throw failure(wrong_call, "the response file '" + name + "' includes itself");
        }
        flags_.files_read.push_back(directory_ / name);
        return split_shell_words(read_or_fail(flags_.files_read.back()),
                                 taker_.is_cl ? quoting::windows : taker_.shell);
    }

    void read_flag(word_queue& words) {
        const std::string word = pop_word(words, {});
        if (word.empty() || unwrap_preprocessor_flag(word, words) || read_path_flag(word, words)) {
            return;
        }
        if (!word.starts_with('-')) {
            flags_.operands.push_back(word);
        } else if (is_listed(word, dropped_with_value)) {
            pop_word(words, word);
        } else if (word.starts_with("-std=") || word.starts_with("--std=")) {
            flags_.standard = word.substr(word.find('=') + 1);
        } else if (word == "-Xclang") {
            unwrap_xclang(words, flags_.for_libclang);
        } else if (word.starts_with("--precompiled=")) {
            // CMake names them by absolute path, as <vector> or as "local.h".
            std::string name = value_of(word, "--precompiled", words);
            std::erase_if(name, [](char c) { return c == '<' || c == '>' || c == '"'; });
            flags_.precompiled.push_back(name);
        } else if (word == "-target") {
            keep_and_query({"--target=" + pop_word(words, word)});
        } else if (word == "-arch") {
            // One generated header serves every part of a universal binary.
            if (const std::string name = pop_word(words, word); flags_.architecture.empty()) {
                flags_.architecture = name;
                keep_and_query({word, name});
            }
        } else if (word.starts_with("-Xarch_")) {
            if (word != "-Xarch_" + flags_.architecture) {
                pop_word(words, word);
            }
        } else if (const auto macro_flag = listed_prefix(word, macro_flags)) {
            keep({*macro_flag, value_of(word, *macro_flag, words)});
        } else if (is_kept(word)) {
            keep_and_query({word});
        } else if (listed_prefix(word, libclang_prefixes)) {
            keep({word});
        } else if (listed_prefix(word, query_prefixes)) {
            flags_.for_query.push_back(word);
        }
    }

    bool read_path_flag(const std::string& word, word_queue& words) {
        if (is_listed(word, dropped_with_value)) {
            return false;
        }
        const auto path_after = [&](const std::string& flag) {
            return directory_ / value_of(word, flag, words);
        };
        if (const auto include_flag = listed_prefix(word, forced_include_flags)) {
            const std::string file = forced_file(value_of(word, *include_flag, words), directory_);
            if (is_precompiled(file)) {
                flags_.precompiled.push_back(file);
            } else {
                keep({*include_flag, file});
            }
        } else if (const auto root_flag = listed_prefix(word, root_flags)) {
            keep_and_query({*root_flag, path_after(*root_flag).string()});
        } else if (const auto path_flag = listed_prefix(word, include_path_flags)) {
            if (const fs::path dir = path_after(*path_flag); keep_directory(*path_flag, dir)) {
                flags_.include_dirs.push_back(dir);
            }
        } else if (const auto other_flag = listed_prefix(word, other_directory_flags)) {
            keep_directory(*other_flag, path_after(*other_flag));
        } else {
            return false;
        }
        return true;
    }

    bool keep_directory(const std::string& flag, const fs::path& dir) {
        if (is_private_dir(dir)) {
            flags_.private_dirs.push_back(dir);
            return false;
        }
        keep({flag, dir.string()});
        return true;
    }

    void keep(std::initializer_list<std::string> words) {
        flags_.for_libclang.insert(flags_.for_libclang.end(), words);
    }

    void keep_and_query(std::initializer_list<std::string> words) {
        keep(words);
        flags_.for_query.insert(flags_.for_query.end(), words);
    }

    compiler_flags& flags_;
    const compiler& taker_;
    const fs::path& directory_;
};

}  // namespace

void compiler_flags::add(const std::vector<std::string>& words, const compiler& taker,
                         const fs::path& directory) {
    flag_reader(*this, taker, directory).read({words.begin(), words.end()});
}

bool is_private_dir(const fs::path& dir) {
    std::error_code ignored;
    return fs::exists(dir / "stddef.h", ignored) &&
           (fs::exists(dir / "stdint-gcc.h", ignored) || fs::exists(dir / "__stddef_max_align_t.h", ignored));
}

}  // namespace recs::gen::cli
