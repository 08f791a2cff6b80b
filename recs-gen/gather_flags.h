// Collects the compiler flags of a run from all their sources.
#pragma once

#include "compiler_flags.h"
#include "options.h"

namespace recs::gen::cli {

// Those of the compilation database and then those of the call, with the standard and the usable
// precompiled headers added to `for_libclang`.
compiler_flags gather_flags(const options& settings);

}  // namespace recs::gen::cli
