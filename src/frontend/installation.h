// The libclang that this process loaded, which need not be the one it was built against.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/collector.h"

namespace recs::gen::frontend {

std::string libclang_version();
int libclang_major();

// The directory whose include/ holds libclang's own stddef.h. A -resource-dir among the flags decides.
std::optional<std::filesystem::path> find_resource_directory(const std::vector<std::string>& flags,
                                                             diagnostics::collector& problems);

}  // namespace recs::gen::frontend
