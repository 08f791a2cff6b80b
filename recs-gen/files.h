// Reading and writing that end the run when they fail.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "emit/sink.h"
#include "failure.h"

namespace recs::gen::cli {

// Throws a failure with `status` and the system's reason.
std::string read_or_fail(const std::filesystem::path& file, exit_status status = bad_input);

// Gives a text to a sink, and the same text each time. It may be too large to hold.
using text_source = std::function<void(const emit::sink&)>;

text_source source_of(std::string text);

enum class line_ends { exact, any };

// False also if it is not a regular file that can be read.
bool holds_text(const std::filesystem::path& file, const text_source& text, line_ends ends);

// A reader sees the old text or the new, never a part. Creates missing folders, writes through a
// symbolic link, keeps the permissions, and does not touch a file that already holds `text`.
void write_if_different(const std::filesystem::path& file, const text_source& text);

void write_standard_output(const text_source& text);

// Also for files that do not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace recs::gen::cli
