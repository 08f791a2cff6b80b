#include "frontend/flags.h"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <string_view>

#include "frontend/rewrite.h"

namespace recs::gen::frontend {
namespace {

bool is_any(std::string_view flag, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), flag) != choices.end();
}

// Flags that write files, change what is reported, or load what another compiler built.
bool is_dropped(std::string_view flag) {
    const std::initializer_list<std::string_view> prefixes{
        "-M",          "-pedantic",    "-ferror-limit", "-fmax-errors", "-fmodule",  "-fdeps-", "-fplugin",
        "-save-temps", "-ftime-trace", "-fdiagnostics", "-fpch-",       "-fprofile", "-flto"};
    if (flag.starts_with("-W"))
        return !flag.starts_with("-Wp,-D") && !flag.starts_with("-Wp,-U");
    return is_any(flag, {"-w", "-c", "-S", "-E", "-fsyntax-only"}) ||
           std::any_of(prefixes.begin(), prefixes.end(),
                       [&](std::string_view p) { return flag.starts_with(p); });
}

// Its intrinsics headers use built-ins that only GCC has.
bool is_gcc_private(const std::filesystem::path& directory) {
    std::error_code ignored;
    return std::filesystem::exists(directory / "stdint-gcc.h", ignored);
}

std::string adapt_standard(std::string_view flag, int libclang_major) {
    const std::size_t plus = flag.find("++");
    if (plus == std::string_view::npos)
        return "-std=c++20";
    std::string_view year = flag.substr(plus + 2);
    if (is_any(year, {"98", "03", "0x", "11", "1y", "14", "1z", "17"}))
        year = "20";
    else if (year == "23" || (libclang_major < 17 && is_any(year, {"26", "2c"})))
        year = "2b";  // libclang knows "23" and "2c" from 17.
    return std::string(flag.substr(0, plus + 2)).append(year);
}

}  // namespace

std::vector<std::string> adapt_flags(const std::vector<std::string>& flags, int libclang_major) {
    std::vector<std::string> kept{"-std=c++20"};
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const std::string& flag = flags[i];
        const std::string next = i + 1 < flags.size() ? flags[i + 1] : "";
        if (is_any(flag, {"-o", "-x", "-MF", "-MT", "-MQ", "-MJ", "-include-pch"}) ||
            (is_any(flag, {"-I", "-isystem"}) && is_gcc_private(next))) {
            ++i;
        } else if (flag == "-Xclang" && next == "-include-pch") {
            i += 3;
        } else if (flag == "-Xclang") {
            kept.insert(kept.end(), {flag, next});
            ++i;
        } else if (flag == "-include") {
            // The driver would swap in a precompiled header that lies beside the file.
            kept.insert(kept.end(), {"-Xclang", flag, "-Xclang", next});
            ++i;
        } else if (flag == "-D") {
            kept.push_back(flag + rewrite(next).text);
            ++i;
        } else if (flag.starts_with("-D")) {
            kept.push_back(rewrite(flag).text);
        } else if (flag.starts_with("-std=") || flag.starts_with("--std=")) {
            kept.push_back(adapt_standard(flag, libclang_major));
        } else if (!is_dropped(flag) && !(flag.starts_with("-I/") && is_gcc_private(flag.substr(2))) &&
                   !(flag.starts_with("-isystem/") && is_gcc_private(flag.substr(8)))) {
            kept.push_back(flag);
        }
    }
    return kept;
}

}  // namespace recs::gen::frontend
