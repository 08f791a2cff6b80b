// Tells a build tool which files a run read.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace recs::gen::cli {

// A Make rule for `output`. Each input also gets an empty rule, so that deleting it does not stop Make.
std::string depfile_text(const std::filesystem::path& output,
                         const std::vector<std::filesystem::path>& inputs);

}  // namespace recs::gen::cli
