#include "files.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "io/read_file.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

// A sink throws this when there is no point in producing the rest of the text.
struct enough {};

std::error_code write_directly(const fs::path& file, const text_source& text) {
    errno = 0;
    std::ofstream out(file, std::ios::binary);
    try {
        text([&](std::string_view piece) {
            if (!(out << piece)) {
                throw enough();
            }
        });
    } catch (const enough&) {
        return io::last_error();
    }
    out.close();
    return out ? std::error_code() : io::last_error();
}

// Removes the file unless it was renamed, however the writing ends.
struct temporary_file {
    fs::path path;

    ~temporary_file() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
};

// The next `count` characters, or as many as are left.
std::string read_piece(std::istream& in, std::size_t count, line_ends ends) {
    std::string piece;
    while (piece.size() < count && in) {
        std::string more(count - piece.size(), '\0');
        in.read(more.data(), static_cast<std::streamsize>(more.size()));
        more.resize(static_cast<std::size_t>(in.gcount()));
        if (ends == line_ends::any) {
            std::erase(more, '\r');
        }
        piece += more;
    }
    return piece;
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

std::error_code replace(const fs::path& file, const text_source& text) {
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
    const temporary_file temporary{target.parent_path() /
                                   fmt::format(".recs-gen-{:08x}.tmp", std::random_device()())};
    error = write_directly(temporary.path, text);
    std::error_code ignored;
    if (!error && fs::exists(old)) {
        fs::permissions(temporary.path, old.permissions(), ignored);
    }
    if (!error) {
        fs::rename(temporary.path, target, error);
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

text_source source_of(std::string text) {
    return [whole = std::move(text)](const emit::sink& to) { to(whole); };
}

bool holds_text(const fs::path& file, const text_source& text, line_ends ends) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) {
        return false;
    }
    std::ifstream in(file, std::ios::binary);
    try {
        text([&](std::string_view piece) {
            if (read_piece(in, piece.size(), ends) != piece) {
                throw enough();
            }
        });
    } catch (const enough&) {
        return false;
    }
    return in && read_piece(in, 1, ends).empty();
}

void write_if_different(const fs::path& file, const text_source& text) {
    if (holds_text(file, text, line_ends::exact)) {
        return;
    }
    if (const std::error_code error = replace(file, text)) {
        throw failure(bad_input, fmt::format("cannot write '{}': {}", file.string(), error.message()));
    }
}

void write_standard_output(const text_source& text) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    text([](std::string_view piece) {
        errno = 0;
        if (std::fwrite(piece.data(), 1, piece.size(), stdout) != piece.size() || std::fflush(stdout) != 0) {
            throw failure(bad_input, "cannot write to standard output: " + io::last_error().message());
        }
    });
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
