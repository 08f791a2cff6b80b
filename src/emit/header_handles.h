// Where each queue of commands may have put a provisional handle, which the runtime must then rewrite.
#pragma once

#include <string>
#include <vector>

#include "emit/text.h"
#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::emit {

// The code of each component, resource and event that holds a handle.
std::vector<std::string> handle_holders(const model::schema& schema);

// Members of a system's struct.
void write_system_handles(text& out, const model::schema& schema, const model::system& system);

// Members of schema<...>, which follow its systems.
void write_schema_handles(text& out, const model::schema& schema, const schedule::plan& plan);

}  // namespace recs::gen::emit
