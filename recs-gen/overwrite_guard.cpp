#include "overwrite_guard.h"

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "files.h"
#include "fingerprint/fingerprint.h"
#include "io/read_file.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

bool is_among(const fs::path& file, const std::vector<fs::path>& files) {
    return std::ranges::any_of(files, [&](const fs::path& other) { return same_file(file, other); });
}

// However damaged an earlier output is, its name or its fingerprint line still tells.
bool may_be_handwritten(const fs::path& file) {
    const std::string text = io::read_regular_file(file).value_or("");
    return !text.empty() && text.find(fingerprint::label) == std::string::npos &&
           !fs::canonical(file).filename().string().ends_with(".recs.h");
}

bool has_marks(const fs::path& file) {
    return !fingerprint::summarise({file}, {}).declarations.empty();
}

[[noreturn]] void refuse(const char* option, const fs::path& file, const char* reason) {
    throw failure(wrong_call, fmt::format("refusing to overwrite '{}': {}; give {} another file",
                                          file.string(), reason, option));
}

}  // namespace

void refuse_to_overwrite_inputs(const options& settings, const std::vector<fs::path>& inputs) {
    if (is_among(settings.output, settings.headers)) {
        refuse("-o", settings.output, "it is an input");
    }
    if (may_be_handwritten(settings.output)) {
        if (is_among(settings.output, inputs)) {
            refuse("-o", settings.output, "it is an input, and recs-gen did not write it");
        }
        if (has_marks(settings.output)) {
            refuse("-o", settings.output, "it has marked declarations, and recs-gen did not write it");
        }
    }
    if (same_file(settings.depfile, settings.output)) {
        refuse("--depfile", settings.depfile, "it is the output");
    }
    if (is_among(settings.depfile, inputs)) {
        refuse("--depfile", settings.depfile, "it is an input");
    }
    if (may_be_handwritten(settings.depfile) && has_marks(settings.depfile)) {
        refuse("--depfile", settings.depfile, "it has marked declarations");
    }
}

}  // namespace recs::gen::cli
