// What a system filters on, touches and flips, as its signature tells.
#pragma once

#include <cstddef>
#include <string>

#include "model/schema.h"
#include "schedule/id_set.h"

namespace recs::gen::schedule {

// A component or a resource.
struct datum {
    bool is_resource = false;
    std::size_t id = 0;

    friend bool operator==(const datum&, const datum&) = default;
};

const std::string& name_of(const model::schema& schema, datum data);

struct footprint {
    // Components of the visited entity.
    id_set required, rejected, reads, writes;
    id_set gained, lost;  // What its result can really change there, cascades included.
    id_set flipped;       // Both of those.
    id_set filtered;      // Required or rejected.

    // Components of any entity.
    id_set view_reads, view_writes, view_rejects;
    id_set viewed;  // All three.

    id_set resource_reads, resource_writes;

    bool returns_component = false;
    bool takes_cursor = false;
    bool takes_count = false;
    bool takes_commands = false;
    bool reaches_scene = false;
    bool fires_hook = false;
};

footprint footprint_of(const model::schema& schema, const model::system& system);

// No entity that matches the filter can hold the component.
bool excludes(const model::schema& schema, const footprint& filter, std::size_t component);

}  // namespace recs::gen::schedule
