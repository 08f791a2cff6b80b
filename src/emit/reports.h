// A program and its plans for people, for Graphviz and for tools. docs/inspecting.md describes each.
#pragma once

#include <string>
#include <vector>

#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// `plans` has one entry for each schema of the program.
std::string explanation(const model::program& program, const std::vector<schedule::plan>& plans);
std::string dot(const model::program& program, const std::vector<schedule::plan>& plans);
std::string json(const model::program& program, const std::vector<schedule::plan>& plans);

}  // namespace recs::gen::emit
