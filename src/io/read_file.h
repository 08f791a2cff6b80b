// The generator's one way to read a file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace recs::gen::io {

// Some editors begin a UTF-8 file with this. Reading keeps it, so that offsets are those on disk.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// All the bytes of a file or a pipe. Sets `error` to the system's reason if it cannot be opened.
std::string read_file(const std::filesystem::path& file, std::error_code& error);

// For paths that may name anything, where a pipe would block. Empty unless it is a readable regular file.
std::optional<std::string> read_regular_file(const std::filesystem::path& file);

// The reason for a failed stream operation, before which errno was set to 0.
std::error_code last_error();

}  // namespace recs::gen::io
