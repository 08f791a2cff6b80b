// The text of the marked declarations, found without a compiler, so that a build with only CMake can
// tell when a checked-in header is stale. cmake/recs_fingerprint.cmake is the same algorithm, and the
// two must agree byte for byte. Nothing that is generated depends on it, apart from one comment.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace recs::gen::fingerprint {

// What stands before the digest in a generated header.
inline constexpr std::string_view label = "recs fingerprint: ";

struct summary {
    // One line for each marked declaration and each field of a marked struct, with its scope and
    // without its body or default value; then the enums that a `group_enum` names.
    std::string declarations;
    // The headers and all that they include, whatever #if says, from their own folders and `include_dirs`.
    std::vector<std::filesystem::path> files;
};

// `output` is listed if it is included, but never read.
summary summarise(const std::vector<std::filesystem::path>& headers,
                  const std::vector<std::filesystem::path>& include_dirs,
                  const std::filesystem::path& output = {});

}  // namespace recs::gen::fingerprint
