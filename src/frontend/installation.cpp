#include "frontend/installation.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#if __has_include(<dlfcn.h>)
#include <dlfcn.h>
#endif

#include "frontend/libclang.h"

namespace recs::gen::frontend {
namespace {

namespace fs = std::filesystem;

// "14.0.6" from "Debian clang version 14.0.6-12".
std::string version_number() {
    std::string text = libclang_version();
    const std::size_t word = text.find("version ");
    text.erase(0, text.find_first_of("0123456789", word == std::string::npos ? 0 : word));
    return text.substr(0, text.find_first_not_of("0123456789."));
}

std::vector<fs::path> library_directories() {
    std::vector<fs::path> directories;
#if __has_include(<dlfcn.h>)
    Dl_info library{};
    if (dladdr(reinterpret_cast<void*>(&clang_getClangVersion), &library) != 0 &&
        library.dli_fname != nullptr) {
        std::error_code ignored;
        for (const fs::path& file :
             {fs::path(library.dli_fname), fs::canonical(library.dli_fname, ignored)}) {
            directories.insert(directories.end(),
                               {file.parent_path(), file.parent_path().parent_path() / "lib"});
        }
    }
#endif
#ifdef RECS_LIBCLANG_ROOT
    directories.emplace_back(RECS_LIBCLANG_ROOT "/lib");
#endif
    directories.insert(directories.end(),
                       {fmt::format("/usr/lib/llvm-{}/lib", libclang_major()), "/usr/lib", "/usr/lib64"});
    return directories;
}

std::vector<fs::path> candidates(const std::vector<std::string>& flags) {
    constexpr std::string_view joined = "-resource-dir=";
    for (std::size_t i = flags.size(); i-- > 0;) {
        if (flags[i] == "-resource-dir" && i + 1 < flags.size()) {
            return {flags[i + 1]};
        }
        if (flags[i].starts_with(joined)) {
            return {flags[i].substr(joined.size())};
        }
    }
    std::vector<fs::path> all;
    for (const fs::path& directory : library_directories()) {
        // The directory has the full version in its name before libclang 16.
        all.push_back(directory / "clang" / version_number());
        all.push_back(directory / "clang" / std::to_string(libclang_major()));
    }
    return all;
}

}  // namespace

std::string libclang_version() {
    return take_string(clang_getClangVersion());
}

int libclang_major() {
    const std::string number = version_number();
    int major = 0;
    std::from_chars(number.data(), number.data() + number.size(), major);
    return major;
}

std::optional<fs::path> find_resource_directory(const std::vector<std::string>& flags,
                                                diagnostics::collector& problems) {
    for (const fs::path& directory : candidates(flags)) {
        std::error_code ignored;
        if (fs::exists(directory / "include" / "stddef.h", ignored)) {
            return directory;
        }
    }
    problems.error(
        "builtin-headers-missing", {},
        fmt::format("cannot find the built-in headers of libclang {}, such as stddef.h", version_number()),
        {diagnostics::fix(
            fmt::format("install libclang-common-{}-dev (Debian, Ubuntu), clang-resource-filesystem and "
                        "clang-libs (Fedora) or clang (elsewhere), or pass '-- -resource-dir DIR'",
                        libclang_major()))});
    return std::nullopt;
}

}  // namespace recs::gen::frontend
