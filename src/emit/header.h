// The text of a generated header.
#pragma once

#include <string>
#include <vector>

#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

struct header_options {
    std::vector<std::string> includes;  // The user's headers, relative to the output.
    std::vector<std::string> preamble;  // Comment lines for the top, without their "// ".
    std::string regenerate_command;     // Shown when a static assertion finds the output stale.
};

// `plans` has one entry for each schema of the program.
std::string header(const model::program& program, const std::vector<schedule::plan>& plans,
                   const header_options& options);

}  // namespace recs::gen::emit
