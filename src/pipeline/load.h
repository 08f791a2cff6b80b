// From headers on disk to the checked model: the front end, and then the rules.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "diagnostics/collector.h"
#include "frontend/frontend.h"
#include "model/schema.h"

namespace recs::gen::pipeline {

struct loaded {
    std::optional<model::program> program;  // Empty after an error that leaves nothing to schedule.
    std::vector<std::filesystem::path> files_read;
};

loaded load(const frontend::request& input, diagnostics::collector& problems);

}  // namespace recs::gen::pipeline
