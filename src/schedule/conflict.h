// Whether the order of two systems can change the result.
#pragma once

#include <optional>

#include "model/schema.h"
#include "schedule/footprint.h"

namespace recs::gen::schedule {

// When two systems conflict in several ways, the kind that comes first here is the one reported.
enum class conflict_kind {
    resource,   // One writes a resource that the other uses.
    view,       // One changes a component that the other reaches on any entity.
    flip,       // One sets or resets, perhaps by a cascade, what the other filters on or flips.
    component,  // One writes a component that the other uses on the same entity.
};

struct conflict {
    conflict_kind kind = conflict_kind::component;
    model::datum data;
};

// A conflict through which the call for one entity can affect the call for another.
std::optional<conflict> conflict_across_entities(const footprint& a, const footprint& b);

std::optional<conflict> any_conflict(const model::schema& schema, const footprint& a, const footprint& b);

// Whether they would conflict if some entity could match both.
bool would_conflict_on_one_entity(const footprint& a, const footprint& b);

// A watch of `watcher` for which `other` can make a change, or null.
const model::use* watch_woken_by(const footprint& other, const footprint& watcher);

// Whether the flips of one can change which entities the other takes for alive.
bool changes_life(const footprint& flipper, const footprint& other);

}  // namespace recs::gen::schedule
