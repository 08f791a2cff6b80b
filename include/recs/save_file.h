// Saves as files, written so that a failure keeps the previous one. See docs/rollback-and-saves.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

#include "recs/save.h"

namespace recs {
namespace detail {

inline io_result file_failure(const std::filesystem::path& path, const std::string& cause) {
    const std::u8string name = path.u8string();
    return io_result::failure(std::string(name.begin(), name.end()).append(": ").append(cause));
}

// A stream only says that it failed, and errno says why.
inline std::string last_file_error() {
    return std::generic_category().message(errno != 0 ? errno : EIO);
}

// A file beside the target, which takes its place once it is whole and is removed otherwise.
class replacement_file {
public:
    explicit replacement_file(const std::filesystem::path& target) : target_{target}, path_{target} {
        path_ += ".new";
        errno = 0;
        stream_.open(path_, std::ios::binary);
        is_ours_ = stream_.is_open();
    }

    replacement_file(const replacement_file&) = delete;
    replacement_file& operator=(const replacement_file&) = delete;

    ~replacement_file() {
        if (is_ours_) {
            stream_.close();
            std::error_code ignored;
            std::filesystem::remove(path_, ignored);
        }
    }

    [[nodiscard]] std::ostream& stream() { return stream_; }

    // `written` is the result of writing to stream().
    io_result finish(io_result written) {
        if (!is_ours_) {
            return file_failure(path_, last_file_error());
        }
        stream_.close();
        if (!stream_ || !written) {
            return file_failure(target_, stream_ ? written.message() : last_file_error());
        }
        std::error_code error;
        if (const std::filesystem::file_status old = std::filesystem::status(target_, error); exists(old)) {
            std::filesystem::permissions(path_, old.permissions(), error);  // Not every file system has them.
        }
        std::filesystem::rename(path_, target_, error);
        is_ours_ = static_cast<bool>(error);
        return error ? file_failure(target_, error.message()) : std::move(written);
    }

private:
    std::filesystem::path target_;
    std::filesystem::path path_;
    std::ofstream stream_;
    bool is_ours_ = false;
};

}  // namespace detail

// Writes `path` + ".new" and renames it. The message of a failure starts with the path.
template <class Schema>
io_result save_file(const scene<Schema>& source, const std::filesystem::path& path) {
    // Renaming would replace a symbolic link or a device, and not write to it.
    std::error_code error;
    const std::filesystem::file_status old = std::filesystem::status(path, error);
    if (exists(old) && !is_regular_file(old)) {
        return detail::file_failure(path, "it is not a regular file");
    }
    const bool is_link = exists(old) && std::filesystem::is_symlink(path, error);
    const std::filesystem::path target = is_link ? std::filesystem::canonical(path, error) : path;
    if (is_link && error) {
        return detail::file_failure(path, error.message());
    }
    detail::replacement_file file{target};
    return file.finish(file.stream() ? save(source, file.stream()) : io_result::failure({}));
}

template <class Schema>
io_result load_file(scene<Schema>& target, const std::filesystem::path& path) {
    errno = 0;
    std::ifstream file{path, std::ios::binary};
    if (!file) {
        return detail::file_failure(path, detail::last_file_error());
    }
    io_result result = load(target, file);
    return result ? std::move(result)
                  : detail::file_failure(path, file.bad() ? detail::last_file_error() : result.message());
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
