#include "frontend/flags.h"

#include "frontend/rewrite.h"

namespace recs::gen::frontend {
namespace {

// Older ones know C++23 only as "2b", and nothing later.
constexpr int first_libclang_with_cpp23 = 17;
constexpr int first_libclang_with_sdk_flags = 15;

std::string adapt_standard(std::string flag, int libclang_major) {
    if (libclang_major < first_libclang_with_cpp23 &&
        (flag.ends_with("++23") || flag.ends_with("++26") || flag.ends_with("++2c"))) {
        flag.replace(flag.end() - 2, flag.end(), {'2', 'b'});
    }
    return flag;
}

}  // namespace

std::vector<std::string> adapt_flags(const std::vector<std::string>& flags, int libclang_major) {
    std::vector<std::string> adapted{"-std=c++20"};
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const std::string& flag = flags[i];
        const std::string previous = i > 0 ? flags[i - 1] : "";
        if (flag == "-include" && previous != "-Xclang" && i + 1 < flags.size()) {
            // The driver would swap in a precompiled header that lies beside the file.
            adapted.insert(adapted.end(), {"-Xclang", flag, "-Xclang"});
        } else if (flag.starts_with("-Xmicrosoft-") && libclang_major < first_libclang_with_sdk_flags) {
            ++i;  // With its value.
        } else if (flag.starts_with("-D") || previous == "-D") {
            adapted.push_back(rewrite(flag).text);
        } else {
            adapted.push_back(flag.starts_with("-std=") ? adapt_standard(flag, libclang_major) : flag);
        }
    }
    return adapted;
}

}  // namespace recs::gen::frontend
