// What the compiler assumes without being told, as flags for libclang.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler.h"
#include "compiler_flags.h"
#include "compiler_query.h"

namespace recs::gen::cli {

// Gives `flags` the target and the macros of the compiler, which their own words override. With no
// compiler known, the host's stands in. Returns what the compiler said, if it could be asked.
std::optional<compiler_defaults> adopt_toolchain(compiler_flags& flags, const compiler& used);

// Replaces libclang's guess at where the system's headers are.
std::vector<std::string> with_search_path(std::vector<std::string> flags, const compiler_defaults& defaults);

}  // namespace recs::gen::cli
