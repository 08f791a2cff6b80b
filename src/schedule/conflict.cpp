#include "schedule/conflict.h"

#include <algorithm>
#include <initializer_list>

namespace recs::gen::schedule {
namespace {

using part = id_set footprint::*;

struct clash {
    part changed;
    part used;
};

// Tries each clash in both directions.
std::optional<conflict> first_clash(const footprint& a, const footprint& b, conflict_kind kind,
                                    std::initializer_list<clash> clashes) {
    for (const auto& [changed, used] : clashes) {
        for (const auto& shared : {(a.*changed).shared_with(b.*used), (b.*changed).shared_with(a.*used)}) {
            if (shared) {
                return conflict{kind, {kind == conflict_kind::resource, *shared}};
            }
        }
    }
    return std::nullopt;
}

bool never_share_an_entity(const model::schema& schema, const footprint& a, const footprint& b) {
    const auto shuts_out = [&](const footprint& one, const footprint& other) {
        return std::any_of(other.required.begin(), other.required.end(),
                           [&](std::size_t component) { return excludes(schema, one, component); });
    };
    return shuts_out(a, b) || shuts_out(b, a);
}

}  // namespace

std::optional<conflict> conflict_across_entities(const footprint& a, const footprint& b) {
    using f = footprint;
    if (const auto found = first_clash(
            a, b, conflict_kind::resource,
            {{&f::resource_writes, &f::resource_writes}, {&f::resource_writes, &f::resource_reads}})) {
        return found;
    }
    return first_clash(a, b, conflict_kind::view,
                       {{&f::writes, &f::view_reads},
                        {&f::writes, &f::view_writes},
                        {&f::flipped, &f::viewed},
                        {&f::view_writes, &f::reads},
                        {&f::view_writes, &f::view_reads},
                        {&f::view_writes, &f::view_writes}});
}

std::optional<conflict> any_conflict(const model::schema& schema, const footprint& a, const footprint& b) {
    using f = footprint;
    if (const auto found = conflict_across_entities(a, b)) {
        return found;
    }
    if (const auto found = first_clash(a, b, conflict_kind::flip, {{&f::flipped, &f::filtered}})) {
        return found;
    }
    if (never_share_an_entity(schema, a, b)) {
        return std::nullopt;
    }
    if (const auto found = first_clash(a, b, conflict_kind::component,
                                       {{&f::writes, &f::writes}, {&f::writes, &f::reads}})) {
        return found;
    }
    return first_clash(a, b, conflict_kind::flip, {{&f::gained, &f::lost}});
}

}  // namespace recs::gen::schedule
