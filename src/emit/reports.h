// A program and its plans for people, for Graphviz and for tools. docs/inspecting.md describes each.
#pragma once

#include <string>
#include <vector>

#include "analysis/plan.h"
#include "model/schema.h"

namespace recs::gen::emit {

// `plans` has one entry for each schema of the program.
std::string explanation(const model::program& program, const std::vector<analysis::plan>& plans);
std::string dot(const model::program& program, const std::vector<analysis::plan>& plans);
std::string json(const model::program& program, const std::vector<analysis::plan>& plans);

}  // namespace recs::gen::emit
