#include "frontend/borrowed_headers.h"

#include <fmt/core.h>

namespace recs::gen::frontend {

std::string borrow_headers(const std::vector<std::filesystem::path>& private_dirs,
                           const std::filesystem::path& resources, scratch_directory& scratch) {
    namespace fs = std::filesystem;
    // GCC's omp.h gives the attribute __malloc__ arguments that Clang refuses.
    constexpr std::string_view forwarder =
        "#define __malloc__(...) __malloc__\n#include \"{}\"\n#undef __malloc__\n";
    std::error_code ignored;
    for (const fs::path& dir : private_dirs) {
        for (const fs::path subfolder : {"", "sanitizer"}) {
            for (const fs::directory_entry& entry : fs::directory_iterator(dir / subfolder, ignored)) {
                const fs::path name = subfolder / entry.path().filename();
                // A header of intrinsics is made of its own compiler's built-ins.
                if (name.extension() == ".h" && !name.string().ends_with("intrin.h") &&
                    !fs::exists(resources / "include" / name, ignored)) {
                    scratch.write(("borrowed" / name).string(),
                                  fmt::format(forwarder, fs::absolute(entry.path()).generic_string()));
                }
            }
        }
    }
    return scratch.path_of("borrowed");
}

}  // namespace recs::gen::frontend
