// Resolves and compares paths. None of these throws.
#pragma once

#include <filesystem>

namespace recs::gen::io {

// Absolute, and behind any symbolic links. The file need not exist.
std::filesystem::path real_path(const std::filesystem::path& file);

// Drops "." and "..". Where a symbolic link gives them another meaning, this is the real path.
std::filesystem::path without_dots(const std::filesystem::path& file);

// By their spelling alone.
bool is_within(const std::filesystem::path& file, const std::filesystem::path& directory);

}  // namespace recs::gen::io
