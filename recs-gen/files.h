// Reading and writing that end the run when they fail.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "failure.h"

namespace recs::gen::cli {

// Throws a failure with `status` and the system's reason.
std::string read_or_fail(const std::filesystem::path& file, exit_status status = bad_input);

// A reader sees the old text or the new, never a part. Creates missing folders, writes through a
// symbolic link, keeps the permissions, and does not touch a file that already holds `text`.
void write_if_different(const std::filesystem::path& file, std::string_view text);

void write_standard_output(std::string_view text);

// Also for files that do not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace recs::gen::cli
