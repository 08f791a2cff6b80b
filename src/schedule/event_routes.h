// Who sends each event, and who reads it.
#pragma once

#include <string>
#include <vector>

#include "model/schema.h"
#include "schedule/plan.h"

namespace recs::gen::schedule {

// Names, with systems in the order of a tick and hooks after them.
struct event_route {
    std::vector<std::string> senders;
    std::vector<std::string> readers;
};

// One for each of the schema's events.
std::vector<event_route> find_event_routes(const model::schema& schema, const plan& planned);

}  // namespace recs::gen::schedule
