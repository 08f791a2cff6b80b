// The part of the explanation that estimates a scene's memory.
#pragma once

#include "emit/text.h"
#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// With its heading.
void write_memory_table(text& out, const model::schema& schema, const schedule::plan& plan);

}  // namespace recs::gen::emit
