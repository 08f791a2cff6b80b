// Reads the headers as the compiler will, and says so where libclang is too old for that.
#pragma once

#include <filesystem>

#include "diagnostics/collector.h"
#include "gather_flags.h"
#include "options.h"
#include "pipeline/load.h"

namespace recs::gen::cli {

pipeline::loaded read_headers(const options& settings, const gathered_flags& flags,
                              const std::filesystem::path& runtime_include, diagnostics::collector& problems);

// Follows the problems, if one of them may be libclang's and not the user's.
void note_old_libclang(const diagnostics::collector& problems, const gathered_flags& flags);

}  // namespace recs::gen::cli
