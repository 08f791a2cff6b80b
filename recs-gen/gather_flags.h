// Collects the compiler flags of a run from all their sources.
#pragma once

#include <optional>

#include "compiler_flags.h"
#include "compiler_query.h"
#include "options.h"

namespace recs::gen::cli {

struct gathered_flags : compiler_flags {
    std::optional<compiler_defaults> defaults;  // Its search path is not among the flags.
};

// Those of the compilation database, those that came with the compiler and then those of the call, with the
// standard and the usable precompiled headers added to `for_libclang`.
gathered_flags gather_flags(const options& settings);

}  // namespace recs::gen::cli
