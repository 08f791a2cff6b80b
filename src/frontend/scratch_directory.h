#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace recs::gen::frontend {

// A private temporary directory, removed with everything in it.
class scratch_directory {
public:
    scratch_directory();
    ~scratch_directory();
    scratch_directory(const scratch_directory&) = delete;
    scratch_directory& operator=(const scratch_directory&) = delete;

    // False once making the directory or any write has failed.
    [[nodiscard]] bool good() const { return good_; }
    [[nodiscard]] std::string path_of(std::string_view name) const;
    [[nodiscard]] bool holds(const std::filesystem::path& file) const;
    // The name may start with folders.
    void write(std::string_view name, std::string_view text);

private:
    std::filesystem::path path_;
    bool good_ = false;
};

}  // namespace recs::gen::frontend
