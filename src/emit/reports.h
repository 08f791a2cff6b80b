// A program and its plans for people, for Graphviz and for tools. See docs/explain.md and docs/model.md.
#pragma once

#include <cstddef>
#include <vector>

#include "emit/sink.h"
#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// Pairs of systems grow with the square of their number. A list of more than this many is no use to a person,
// so the explanation and the drawing summarise it. The JSON never does.
inline constexpr std::size_t max_pairs_shown = 10'000;

// `plans` has one entry for each schema of the program.
void explanation(const model::program& program, const std::vector<schedule::plan>& plans, const sink& to);
void dot(const model::program& program, const std::vector<schedule::plan>& plans, const sink& to);
void json(const model::program& program, const std::vector<schedule::plan>& plans, const sink& to);

}  // namespace recs::gen::emit
