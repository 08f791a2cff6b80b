// Keeps a mistyped path from destroying the user's files.
#pragma once

#include <filesystem>
#include <vector>

#include "options.h"

namespace recs::gen::cli {

// Refuses an -o or --depfile that would destroy the user's own text. `inputs` are the files known to
// be read so far. A header may include the output, so that alone proves nothing.
void refuse_to_overwrite_inputs(const options& settings, const std::vector<std::filesystem::path>& inputs);

}  // namespace recs::gen::cli
