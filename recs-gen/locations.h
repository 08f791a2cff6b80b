// Where the generator, the runtime and the headers are.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace recs::gen::cli {

// The running program, behind any symbolic links.
std::filesystem::path own_executable(const std::filesystem::path& as_called);

// The folder that holds recs/scene.h: the one that the user compiles with if their flags name it, else
// the one installed with `executable`, else that of the sources it was built from.
std::filesystem::path runtime_include_dir(const std::filesystem::path& executable,
                                          const std::vector<std::filesystem::path>& include_dirs);

// How a file in `folder`, which need not exist yet, names `header` in an #include.
std::string relative_include(const std::filesystem::path& header, const std::filesystem::path& folder);

}  // namespace recs::gen::cli
