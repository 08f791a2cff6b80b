// Headers such as omp.h and quadmath.h, which a compiler keeps among its built-in ones.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "frontend/scratch_directory.h"

namespace recs::gen::frontend {

// Returns a folder that forwards to each header of `private_dirs` that `resources` lacks. The folders
// themselves cannot be searched, because libclang's own headers would #include_next their namesakes there.
std::string borrow_headers(const std::vector<std::filesystem::path>& private_dirs,
                           const std::filesystem::path& resources, scratch_directory& scratch);

}  // namespace recs::gen::frontend
