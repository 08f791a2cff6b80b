// The parts of the explanation that list pairs of systems, and summarise them past max_pairs_shown.
#pragma once

#include <cstddef>

#include "emit/text.h"
#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// A line for each system that `waiter` waits for.
void write_edges(text& out, const model::schema& schema, const schedule::plan& plan, std::size_t waiter);
// A line for each reason to wait, which names the last system that it applies to.
void write_edges_by_reason(text& out, const model::schema& schema, const schedule::plan& plan,
                           std::size_t waiter);

// With its heading.
void write_ambiguities(text& out, const model::schema& schema, const schedule::plan& plan);

}  // namespace recs::gen::emit
