#include "compiler_flags.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <optional>
#include <string_view>

#include "files.h"
#include "shell_words.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;
using word_queue = std::deque<std::string>;

// Lists of words, each between two spaces.
constexpr std::string_view include_dir_flags = " -I -isystem -iquote ";
constexpr std::string_view other_path_flags = " -idirafter -isysroot --sysroot -iframework -F -resource-dir ";
constexpr std::string_view value_flags = " -D -U -target -arch ";
constexpr std::string_view dropped_with_value =
    " -o -x -MF -MT -MQ -MJ -include-pch -isystem-after --param -mllvm -Xlinker -Xassembler -Xpreprocessor ";
constexpr std::string_view kept =
    " -pthread -nostdinc -nostdinc++ -nostdlibinc -undef -m32 -m64 -mx32 -marm -mthumb -msimd128 -maes -msha"
    " -mpclmul -mpopcnt -mlzcnt -mf16c -mfma -mbmi -mbmi2 -msse -msse2 -msse3 -mssse3 -msse4 -msse4.1 "
    "-msse4.2"
    " -mavx -mavx2 -mms-bitfields ";
constexpr std::string_view kept_prefixes =
    " --target= --gcc-toolchain= --gcc-install-dir= -stdlib= -march= -mcpu= -mfpu= -mabi= -mfloat-abi= "
    "-mavx512"
    " -mmacosx-version-min= -fconstexpr-depth= -fconstexpr-steps= -ftemplate-depth= -fbracket-depth="
    " -fms-compatibility-version= -fpack-struct ";
// Kept as -fNAME and as -fno-NAME.
constexpr std::string_view kept_features =
    " exceptions rtti char8_t signed-char unsigned-char short-enums short-wchar ms-extensions "
    "ms-compatibility"
    " declspec blocks operator-names sized-deallocation fast-math openmp ";

bool is_listed(std::string_view word, std::string_view list) {
    return word.find(' ') == std::string_view::npos &&
           list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

std::optional<std::string> listed_prefix(std::string_view word, std::string_view list) {
    for (const std::string& prefix : split_shell_words(list))
        if (word.starts_with(prefix))
            return prefix;
    return std::nullopt;
}

bool is_kept(std::string_view word) {
    if (word.starts_with("-f") && is_listed(word.substr(word.starts_with("-fno-") ? 5 : 2), kept_features))
        return true;
    return is_listed(word, kept) || listed_prefix(word, kept_prefixes);
}

std::string take(word_queue& words, const std::string& flag) {
    if (words.empty())
        throw failure(wrong_call, "the compiler flag '" + flag + "' needs a value");
    std::string word = std::move(words.front());
    words.pop_front();
    return word;
}

// Of "-Idir", "-I dir" or "--sysroot=dir".
std::string value_of(const std::string& word, const std::string& flag, word_queue& words) {
    if (word == flag)
        return take(words, flag);
    return word.substr(flag.size() + (flag.size() > 2 && word[flag.size()] == '=' ? 1 : 0));
}

// Such as lib/gcc/x86_64-linux-gnu/12/include. Only the loaded libclang's own built-in headers work.
bool holds_built_in_headers(const fs::path& dir) {
    std::error_code absent;
    return fs::exists(dir / "stddef.h", absent) &&
           (fs::exists(dir / "stdint-gcc.h", absent) || fs::exists(dir / "__stddef_max_align_t.h", absent));
}

// Other spellings of flags that matter: -Wp,-DX, and on Windows those of cl.
bool respell(const std::string& word, word_queue& words) {
    if (word.starts_with("-Wp,-D") || word.starts_with("-Wp,-U")) {
        const std::size_t next = word.find(",-", 4);
        if (next != std::string::npos)
            words.push_front("-Wp" + word.substr(next));
        words.push_front(word.substr(4, next - 4));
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

// CMake names precompiled headers as <vector> or "local.h".
std::string forced_include(std::string name, const fs::path& directory) {
    if (name.starts_with('<') || name.starts_with('"'))
        return name.substr(1, name.size() - 2);
    std::error_code absent;
    return fs::exists(directory / name, absent) ? fs::absolute(directory / name).string() : name;
}

}  // namespace

void compiler_flags::add(const std::vector<std::string>& given, const fs::path& directory) {
    constexpr std::size_t most_response_files = 100;
    const auto keep = [&](std::initializer_list<std::string> words) {
        for_libclang.insert(for_libclang.end(), words);
    };

    word_queue words(given.begin(), given.end());
    while (!words.empty()) {
        const std::string word = take(words, {});
        if (word.empty() || respell(word, words))
            continue;
        if (word.starts_with('@')) {
            if (word.ends_with(".modmap"))
                continue;  // CMake writes it during the build, and it only names modules.
            if (response_files.size() == most_response_files)
                throw failure(wrong_call, "the response file '" + word.substr(1) + "' includes itself");
            const auto more =
                split_shell_words(read_file(response_files.emplace_back(directory / word.substr(1))));
            words.insert(words.begin(), more.begin(), more.end());
        } else if (!word.starts_with('-')) {
            operands.push_back(word);
        } else if (is_listed(word, dropped_with_value)) {
            take(words, word);
        } else if (word.starts_with("-std=") || word.starts_with("--std=")) {
            standard = word.substr(word.find('=') + 1);
        } else if (word == "-Xclang") {
            const std::string inner = take(words, word);
            if (inner == "-include-pch") {
                take(words, inner);
                take(words, inner);
            } else if (!inner.starts_with('-') || inner.find("pch") == std::string::npos) {
                keep({word, inner});
            }
        } else if (const auto forcing = listed_prefix(word, " -include -imacros ")) {
            // Past the driver, which would take a FILE.gch beside it for a precompiled header of its own.
            keep(
                {"-Xclang", *forcing, "-Xclang", forced_include(value_of(word, *forcing, words), directory)});
        } else if (const auto searching = listed_prefix(word, include_dir_flags)) {
            const fs::path dir = directory / value_of(word, *searching, words);
            if (!holds_built_in_headers(dir))
                keep({*searching, include_dirs.emplace_back(dir).string()});
        } else if (const auto locating = listed_prefix(word, other_path_flags)) {
            const fs::path dir = directory / value_of(word, *locating, words);
            if (!holds_built_in_headers(dir))
                keep({*locating, dir.string()});
        } else if (const auto setting = listed_prefix(word, value_flags)) {
            keep({*setting, value_of(word, *setting, words)});
        } else if (is_kept(word)) {
            keep({word});
        }
    }
}

bool is_before_cpp20(const std::string& standard) {
    const std::size_t plus = standard.find("++");
    return plus != std::string::npos && is_listed(standard.substr(plus + 2), " 98 03 0x 11 1y 14 1z 17 ");
}

std::string standard_flag(const std::string& standard, const std::string& libclang_version) {
    const std::size_t plus = standard.find("++");
    const std::string dialect = standard.substr(0, plus);
    std::string year = plus == std::string::npos ? "" : standard.substr(plus + 2);
    if (!is_listed(dialect, " c gnu ") || !is_listed(year, " 20 2a 23 2b 26 2c "))
        throw failure(wrong_call, "-std=" + standard + " will not do: recs needs c++20, c++23 or c++26");

    // Clang 17 brought the name c++23, and C++26 under any name.
    const std::size_t digits =
        std::min(libclang_version.find_first_of("0123456789"), libclang_version.size());
    if (std::strtol(libclang_version.c_str() + digits, nullptr, 10) < 17 && !is_listed(year, " 20 2a "))
        year = "2b";
    return "-std=" + dialect + "++" + year;
}

}  // namespace recs::gen::cli
