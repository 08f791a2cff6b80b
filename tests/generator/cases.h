// Input headers on disk, and the files that say what must come of them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "frontend/frontend.h"

namespace recs::gen::test {

inline const std::filesystem::path source_root = RECS_SOURCE_DIR;

// The headers of a folder under tests/generator, by name and without generated ones.
std::vector<std::filesystem::path> headers_in(const std::string& folder);

// The printed diagnostics, or without errors also the model, as if run from `directory`.
std::string outcome(const std::filesystem::path& directory, frontend::request request);

// With RECS_UPDATE_EXPECTED=1 in the environment, this rewrites the file instead of comparing.
void check_against(const std::filesystem::path& expected, const std::string& actual);

}  // namespace recs::gen::test
