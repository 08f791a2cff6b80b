// Systems that wait for each other, and the order that would break each cycle.
#pragma once

#include "diagnostics/collector.h"
#include "model/schema.h"
#include "schedule/edges.h"

namespace recs::gen::schedule {

// Reports the cycles among the edges, and returns whether there were any.
bool report_cycles(const model::schema& schema, const edge_lists& edges, diagnostics::collector& problems);

}  // namespace recs::gen::schedule
