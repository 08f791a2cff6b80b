#include "frontend/scratch_directory.h"

#include <fstream>
#include <random>

#include "io/paths.h"

namespace recs::gen::frontend {

namespace fs = std::filesystem;

scratch_directory::scratch_directory() {
    std::error_code error;
    const fs::path temporary = fs::temp_directory_path(error);
    const fs::path parent = error ? fs::path() : fs::canonical(temporary, error);
    std::random_device random;
    while (!error && !good_) {
        const fs::path candidate = parent / ("recs-gen-" + std::to_string(random()));
        good_ = fs::create_directory(candidate, error);
        if (good_) {
            path_ = candidate;
            fs::permissions(path_, fs::perms::owner_all, error);
        }
    }
}

scratch_directory::~scratch_directory() {
    std::error_code ignored;
    if (!path_.empty()) {
        fs::remove_all(path_, ignored);
    }
}

std::string scratch_directory::path_of(std::string_view name) const {
    return (path_ / name).generic_string();
}

bool scratch_directory::holds(const fs::path& file) const {
    return !path_.empty() && io::is_within(file, path_);
}

void scratch_directory::write(std::string_view name, std::string_view text) {
    if (path_.empty()) {
        return;
    }
    std::error_code ignored;  // Opening the file fails too.
    fs::create_directories((path_ / name).parent_path(), ignored);
    std::ofstream out(path_ / name, std::ios::binary);
    out << text << std::flush;
    good_ = good_ && out.good();
}

}  // namespace recs::gen::frontend
