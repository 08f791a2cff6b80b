// Numbers what the runtime keeps for single parameters: a record for each watch, a reader for each range of
// events, and an output for each send and reduce. All are numbered in the order of a tick.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "emit/text.h"
#include "model/schema.h"
#include "schedule/footprint.h"

namespace recs::gen::emit {

// "ids<1, 2>"
std::string id_list(const schedule::id_set& ids);

class parameter_tables {
public:
    // Members of a system's struct.
    void write_system(text& out, const model::system& system, std::size_t position,
                      const schedule::entity_filter& filter);

    // Members of schema<...>, once every system has been written.
    void write_schema(text& out) const;

private:
    std::vector<std::string> watches_;
    std::vector<std::string> readers_;
    std::size_t outputs_ = 0;
};

}  // namespace recs::gen::emit
