#include "locations.h"

#include <array>
#include <cstdint>

#include <fmt/core.h>

#include "failure.h"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

fs::path executable_by_system() {
#if defined(_WIN32)
    constexpr std::size_t max_path_length = 32768;  // With long paths turned on.
    std::array<wchar_t, max_path_length> name{};
    GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
    return name.data();
#elif defined(__APPLE__)
    constexpr std::size_t max_path_length = 4096;  // Four times PATH_MAX, as the name may be unresolved.
    std::array<char, max_path_length> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    _NSGetExecutablePath(name.data(), &size);
    return name.data();
#else
    return "/proc/self/exe";
#endif
}

}  // namespace

fs::path own_executable(const fs::path& as_called) {
    std::error_code error;
    const fs::path resolved = fs::canonical(executable_by_system(), error);
    return error ? fs::weakly_canonical(fs::absolute(as_called)) : resolved;
}

fs::path runtime_include_dir(const fs::path& executable, const std::vector<fs::path>& include_dirs) {
    const fs::path installed = (executable.parent_path() / RECS_INCLUDE_FROM_EXECUTABLE).lexically_normal();
    std::vector<fs::path> candidates = include_dirs;
    candidates.insert(candidates.end(), {installed, RECS_SOURCE_INCLUDE});
    std::error_code ignored;
    for (const fs::path& dir : candidates) {
        if (fs::exists(dir / "recs" / "scene.h", ignored)) {
            return fs::absolute(dir);
        }
    }
    throw failure(bad_input,
                  fmt::format("cannot find recs/scene.h, which should be in '{}'; reinstall recs, or name "
                              "the folder that has it with -I",
                              installed.string()));
}

std::string relative_include(const fs::path& header, const fs::path& folder) {
    const fs::path spelt_header = fs::absolute(header);
    const fs::path spelt_folder = fs::absolute(folder / ".");
    const fs::path real_folder = fs::weakly_canonical(spelt_folder);

    // Links that the user's own spelling goes through are part of their project, so keep them, unless
    // a ".." after a link would lead somewhere else.
    fs::path path = spelt_header.lexically_normal().lexically_relative(spelt_folder.lexically_normal());
    std::error_code ignored;
    if (path.empty() || !fs::equivalent((real_folder / path).lexically_normal(), header, ignored)) {
        path =
            (fs::canonical(spelt_header.parent_path()) / header.filename()).lexically_proximate(real_folder);
    }

    std::string text = path.generic_string();
    if (text.find_first_of("\"\n") != std::string::npos) {
        throw failure(bad_input,
                      fmt::format("no #include can name '{}': its path has a quote or a line break", text));
    }
    return text;
}

}  // namespace recs::gen::cli
