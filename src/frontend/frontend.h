// From headers on disk to the unchecked model.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/collector.h"
#include "model/unchecked.h"

namespace recs::gen::frontend {

struct request {
    std::vector<std::filesystem::path> headers;
    std::vector<std::string> flags;         // As a compiler takes them.
    std::filesystem::path runtime_include;  // The directory that holds recs/scene.h.
    std::filesystem::path output;           // Never read, even when an input includes it. May be empty.
    // Another compiler's folders of built-in headers, for those that libclang lacks, such as omp.h.
    std::vector<std::filesystem::path> private_dirs{};
};

struct result {
    std::optional<model::unchecked::program> program;  // Empty after an error that leaves nothing to check.
    std::vector<std::filesystem::path> files_read;
};

result read(const request& input, diagnostics::collector& problems);

// For the rest of the process, libclang starts no thread of its own to parse on, whose stack would be small.
// It has installed its signal handlers by the time this returns.
void parse_on_calling_thread();

}  // namespace recs::gen::frontend
