#include "cl_flags.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <string_view>

#include "shell_words.h"

namespace recs::gen::cli {
namespace {

// A flag of cl starts with '/' or '-', which the names here leave out.
struct translation {
    std::string_view name;
    std::string_view meaning;
};

// Each takes a path, joined to it or as the next word.
constexpr translation path_flags[] = {
    {"I", "-I"},
    {"FI", "-include"},
    {"external:I", "-isystem"},
    {"imsvc", "-cxx-isystem"},
    {"winsysroot", "-Xmicrosoft-windows-sys-root"},
    {"vctoolsdir", "-Xmicrosoft-visualc-tools-root"},
    {"winsdkdir", "-Xmicrosoft-windows-sdk-root"},
};

// Without /GR and /EH, MSVC still compiles typeid and throw, so those only change macros.
constexpr translation switches[] = {
    {"J", "-funsigned-char"},
    {"GR", "-D_CPPRTTI -D__cpp_rtti=199711L"},
    {"GR-", "-U_CPPRTTI -U__cpp_rtti"},
    {"EHs", "-D_CPPUNWIND -D__cpp_exceptions=199711L"},
    {"EHs-", "-U_CPPUNWIND -U__cpp_exceptions"},
    {"MT", "-D_MT -U_DLL"},
    {"MTd", "-D_MT -U_DLL -D_DEBUG"},
    {"MD", "-D_MT -D_DLL"},
    {"MDd", "-D_MT -D_DLL -D_DEBUG"},
    {"LDd", "-D_MT -D_DEBUG"},
    {"X", "-nostdlibinc"},
    {"u", "-undef"},
    {"Zp", "-fpack-struct=1"},
    {"Zc:char8_t", "-fchar8_t"},
    {"Zc:char8_t-", "-fno-char8_t"},
    {"Zc:wchar_t-", "-Xclang -fno-wchar"},
    {"fp:fast", "-D_M_FP_FAST"},
    {"fp:precise", "-D_M_FP_PRECISE"},
    {"fp:strict", "-D_M_FP_STRICT"},
    {"openmp", "-fopenmp"},
    {"openmp:experimental", "-fopenmp"},
    {"openmp:llvm", "-fopenmp"},
    {"std:c++latest", "-std=c++26"},
    {"std:c++23preview", "-std=c++23"},
    {"arch:IA32", "-mno-sse"},
    {"arch:SSE", "-msse -mno-sse2"},
    {"arch:SSE2", "-msse2"},
    {"arch:SSE4.2", "-msse4.2"},
    {"arch:AVX", "-march=sandybridge"},
    {"arch:AVX2", "-march=haswell"},
    {"arch:AVX512", "-march=skylake-avx512"},
    {"arch:AVX10.1", "-march=skylake-avx512"},
    {"arch:AVX10.2", "-march=skylake-avx512"},
};

// What follows the name goes after the meaning.
constexpr translation joined_flags[] = {
    {"std:c++", "-std=c++"},
    {"Zp", "-fpack-struct="},
    {"arch:armv", "-march=armv"},
    {"clang:", ""},
};

// "/Users/me/main.cpp" is no /U.
bool is_path(const std::string& word) {
    std::error_code ignored;
    return word.starts_with('/') && word.find('/', 1) != std::string::npos &&
           std::filesystem::exists(word, ignored);
}

std::string take_value(word_queue& words, const std::string& word, std::size_t name_length) {
    return word.size() > name_length + 1 ? word.substr(name_length + 1) : pop_word(words, word);
}

// /EHsc, /EHa and /EHs-c- come down to /EHs or /EHs-: the last of 's' and 'a' decides.
std::string_view plain_name(std::string_view name) {
    const std::size_t last = name.find_last_of("sa");
    if (!name.starts_with("EH") || last == std::string_view::npos) {
        return name;
    }
    return name.substr(last + 1).starts_with('-') ? "EHs-" : "EHs";
}

}  // namespace

bool is_only_for_cl(const std::string& word) {
    constexpr std::string_view starts[] = {"/D",     "/I",     "/U",      "/FI",        "/EH",
                                           "-EH",    "/std:",  "-std:",   "/external:", "-external:",
                                           "/imsvc", "-imsvc", "/nologo", "-nologo"};
    // A folder such as /Data may be the value of the flag before it.
    std::error_code ignored;
    return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); }) &&
           !std::filesystem::exists(word.substr(0, word.find('/', 1)), ignored);
}

bool translate_cl_flag(word_queue& words, std::vector<std::string>& translated) {
    const std::string word = words.front();
    if (word.size() < 2 || (word[0] != '/' && word[0] != '-') || word == "-Xclang" || is_path(word)) {
        return false;
    }
    words.pop_front();
    const std::string_view name = plain_name(std::string_view(word).substr(1));
    const auto starts_name = [&](const translation& each) { return name.starts_with(each.name); };

    if (const auto* same = std::ranges::find(switches, name, &translation::name);
        same != std::end(switches)) {
        std::ranges::copy(split_shell_words(same->meaning, quoting::posix), std::back_inserter(translated));
    } else if (const auto* path = std::ranges::find_if(path_flags, starts_name);
               path != std::end(path_flags)) {
        std::string value = take_value(words, word, path->name.size());
        std::ranges::replace(value, '\\', '/');
        translated.insert(translated.end(), {std::string(path->meaning), value});
    } else if (const auto* joined = std::ranges::find_if(joined_flags, starts_name);
               joined != std::end(joined_flags)) {
        translated.push_back(std::string(joined->meaning).append(name.substr(joined->name.size())));
    } else if (name[0] == 'D' || name[0] == 'U') {
        std::string macro = take_value(words, word, 1);
        if (const std::size_t sign = macro.find_first_of("=#"); sign != std::string::npos) {
            macro[sign] = '=';
        }
        translated.insert(translated.end(), {{'-', name[0]}, macro});
    } else if (name == "link") {
        words.clear();
    } else if (word[0] == '-' && std::isupper(static_cast<unsigned char>(name[0])) == 0) {
        // clang-cl also takes flags such as -mavx2 and --target=.
        words.push_front(word);
        return false;
    }
    return true;
}

}  // namespace recs::gen::cli
