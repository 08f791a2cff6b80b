#include "io/paths.h"

#include <algorithm>
#include <system_error>

namespace recs::gen::io {

namespace fs = std::filesystem;

fs::path real_path(const fs::path& file) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : real;
}

fs::path without_dots(const fs::path& file) {
    const fs::path normal = file.lexically_normal();
    std::error_code ignored;
    return normal == file || fs::equivalent(normal, file, ignored) ? normal : real_path(file);
}

bool is_within(const fs::path& file, const fs::path& directory) {
    return std::mismatch(directory.begin(), directory.end(), file.begin(), file.end()).first ==
           directory.end();
}

}  // namespace recs::gen::io
