#include "toolchain.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "failure.h"
#include "frontend/trial_parse.h"

namespace recs::gen::cli {
namespace {

using word_list = std::vector<std::string>;

void prepend(word_list& to, const word_list& first) {
    to.insert(to.begin(), first.begin(), first.end());
}

bool names_root(const std::string& flag) {
    return flag == "--sysroot" || flag == "-isysroot";
}

bool names_target(const std::string& flag) {
    return flag.starts_with("--target=");
}

bool names_other_system(const std::string& flag) {
    return names_root(flag) || names_target(flag) || flag.starts_with("--gcc-");
}

bool names_processor(const std::string& flag) {
    return flag.starts_with("-march=") || flag.starts_with("-mcpu=") || flag.starts_with("-mfpu=") ||
           flag.starts_with("-mabi=") || flag.starts_with("-mfloat-abi=");
}

// The compiler refused a flag, which may be meant for libclang alone. Without the flags, its macros would be
// wrong. So would its headers, if they are this machine's and the flags name another target.
std::optional<compiler_defaults> ask_without_flags(const word_list& words, const compiler& used) {
    const auto root = std::ranges::find_if(words, names_root);
    std::optional<compiler_defaults> answer =
        query_compiler(used, root == words.end() ? word_list{} : word_list{root, root + 2});
    if (!answer) {
        print_note(fmt::format("cannot ask '{}' for its target and system headers, so libclang's are used",
                               used.command.front()));
        return std::nullopt;
    }
    answer->switches.clear();
    if (std::ranges::any_of(words, names_target)) {
        const std::optional<compiler_defaults> native = query_compiler({{"c++"}}, {});
        return native && native->target == answer->target ? std::nullopt : answer;
    }
    return answer;
}

std::optional<compiler_defaults> ask(const compiler_flags& flags, const compiler& used) {
    // Only the GNU dialects define `linux` and `unix`.
    word_list words = flags.for_query;
    words.emplace_back(flags.standard.starts_with("gnu") ? "-std=gnu++20" : "-std=c++20");
    if (used.command.empty() || (used.is_guess && std::ranges::any_of(words, names_other_system))) {
        return std::nullopt;
    }
    const std::optional<compiler_defaults> answer = query_compiler(used, words);
    return answer || used.is_guess ? answer : ask_without_flags(words, used);
}

// libclang finds the headers of Windows as cl does.
word_list cl_defaults(const compiler_flags& flags, const compiler& used) {
    word_list assumed = {"--target=" + cl_target(used), "-D_MT", "-U_CPPUNWIND", "-U__cpp_exceptions"};
    word_list all = flags.for_libclang;
    prepend(all, assumed);
    if (frontend::finds_standard_library(all)) {
        return assumed;
    }
    print_note(
        "the flags are for Windows, but neither they nor INCLUDE lead to its standard library; the headers "
        "were read as for this machine, without _WIN32 and _MSC_VER");
    return {};
}

// Clang's <immintrin.h> uses the types of an instruction set as soon as it sees that set's macro.
word_list vector_extension_flags(const word_list& switches) {
    word_list flags;
    for (const std::string& macro : switches) {
        if (macro.starts_with("__AVX") && macro.ends_with("__")) {
            std::string name = macro.substr(2, macro.size() - 4);
            std::ranges::transform(name, name.begin(),
                                   [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
            flags.push_back("-m" + name);
        }
    }
    return flags;
}

// A processor that libclang does not know can go only if the compiler's macros describe it.
void drop_unknown_machine_flags(word_list& words, const word_list& switches) {
    if (std::ranges::none_of(words, [](const std::string& word) { return word.starts_with("-m"); })) {
        return;
    }
    for (const std::string& flag : frontend::refused_flags(words)) {
        if (flag.starts_with("-m") && !names_processor(flag)) {
            std::erase(words, flag);
        } else if (names_processor(flag) && !switches.empty()) {
            std::erase(words, flag);
            prepend(words, vector_extension_flags(switches));
        }
    }
}

}  // namespace

std::optional<compiler_defaults> adopt_toolchain(compiler_flags& flags, const compiler& used) {
    std::optional<compiler_defaults> defaults = used.is_cl ? std::nullopt : ask(flags, used);
    word_list assumed = used.is_cl ? cl_defaults(flags, used) : word_list{};
    if (defaults) {
        assumed.push_back("--target=" + defaults->target);
        for (const std::string& macro : defaults->switches) {
            assumed.push_back("-D" + macro);
        }
    }
    prepend(flags.for_libclang, assumed);
    drop_unknown_machine_flags(flags.for_libclang, defaults ? defaults->switches : word_list{});
    if (defaults) {
        std::ranges::copy_if(defaults->search_path, std::back_inserter(flags.private_dirs), is_private_dir);
    }
    return defaults;
}

word_list with_search_path(word_list flags, const compiler_defaults& defaults) {
    // libclang's built-in headers take the place of the compiler's, between the two kinds of folder.
    // The user's own folders of each kind stay further from them.
    word_list later = {"-nostdlibinc"};
    bool past_built_ins = false;
    for (const std::filesystem::path& dir : defaults.search_path) {
        if (is_private_dir(dir)) {
            past_built_ins = true;
        } else if (!past_built_ins) {
            flags.insert(flags.end(), {"-cxx-isystem", dir.string()});
        } else if (dir.filename() != "include-fixed") {  // Its limits.h works only with GCC's.
            later.insert(later.end(), {"-idirafter", dir.string()});
        }
    }
    for (const std::filesystem::path& dir : defaults.framework_path) {
        flags.insert(flags.end(), {"-iframework", dir.string()});
    }
    prepend(flags, later);
    return flags;
}

}  // namespace recs::gen::cli
