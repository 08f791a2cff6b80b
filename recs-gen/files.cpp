#include "files.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/core.h>

#include "io/read_file.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

std::error_code write_directly(const fs::path& file, std::string_view text) {
    errno = 0;
    std::ofstream out(file, std::ios::binary);
    out << text;
    out.close();
    return out ? std::error_code() : io::last_error();
}

// Unlike canonical(), this follows a link whose target is yet to be written.
fs::path behind_links(fs::path file) {
    constexpr int max_links = 40;  // As Linux follows. It ends a cycle of links.
    std::error_code ignored;
    for (int links = 0; links < max_links && fs::is_symlink(file, ignored); ++links) {
        file = file.parent_path() / fs::read_symlink(file);
    }
    return file;
}

std::error_code replace(const fs::path& file, std::string_view text) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (error && old.type() != fs::file_type::not_found) {
        return error;
    }
    // A device or a pipe cannot be replaced, and a folder gives the right error this way.
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return write_directly(file, text);
    }

    const fs::path target = fs::absolute(behind_links(file));
    fs::create_directories(target.parent_path(), error);
    if (error) {
        return error;
    }
    const fs::path temporary =
        target.parent_path() / fmt::format(".recs-gen-{:08x}.tmp", std::random_device()());
    error = write_directly(temporary, text);
    std::error_code ignored;
    if (!error && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    if (!error) {
        fs::rename(temporary, target, error);
    }
    if (error) {
        fs::remove(temporary, ignored);
    }
    return error;
}

}  // namespace

std::string read_or_fail(const fs::path& file, exit_status status) {
    std::error_code error;
    if (fs::is_directory(file, error)) {
        throw failure(status, fmt::format("cannot read '{}': it is a directory", file.string()));
    }
    std::string text = io::read_file(file, error);
    if (error) {
        throw failure(status, fmt::format("cannot read '{}': {}", file.string(), error.message()));
    }
    return text;
}

void write_if_different(const fs::path& file, std::string_view text) {
    if (io::read_regular_file(file) == text) {
        return;
    }
    if (const std::error_code error = replace(file, text)) {
        throw failure(bad_input, fmt::format("cannot write '{}': {}", file.string(), error.message()));
    }
}

void write_standard_output(std::string_view text) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    errno = 0;
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw failure(bad_input, "cannot write to standard output: " + io::last_error().message());
    }
}

bool same_file(const fs::path& a, const fs::path& b) {
    if (a.empty() || b.empty()) {
        return false;
    }
    std::error_code ignored;
    return fs::equivalent(a, b, ignored) ||
           fs::absolute(a).lexically_normal() == fs::absolute(b).lexically_normal();
}

}  // namespace recs::gen::cli
