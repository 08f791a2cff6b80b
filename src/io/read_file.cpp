#include "io/read_file.h"

#include <cerrno>
#include <fstream>
#include <sstream>
#include <utility>

namespace recs::gen::io {

std::string read_file(const std::filesystem::path& file, std::error_code& error) {
    errno = 0;
    const std::ifstream in(file, std::ios::binary);
    error = in ? std::error_code() : last_error();
    std::ostringstream bytes;
    bytes << in.rdbuf();
    return std::move(bytes).str();
}

std::optional<std::string> read_regular_file(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return std::nullopt;
    }
    std::string bytes = read_file(file, error);
    return error ? std::nullopt : std::optional(std::move(bytes));
}

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

}  // namespace recs::gen::io
