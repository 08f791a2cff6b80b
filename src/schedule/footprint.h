// All that a system can do to a scene, as its signature tells: its uses, and the flips of its result.
// To flip a component is to set or reset it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "model/schema.h"
#include "schedule/id_set.h"

namespace recs::gen::schedule {

// A component that is required without access counts as read: its writer may be what sets it.
constexpr bool counts_as_read(const model::use& used) {
    return used.access == model::access::read || (used.access == model::access::none && !used.is_rejected());
}

// A component of other entities, reached during the pass.
constexpr bool is_through_view(const model::use& used) {
    return used.is_of_component() && used.reaches_any() && used.access != model::access::append;
}

// A flip of its component changes which entities the system, or its view, visits.
constexpr bool depends_on_presence(const model::use& used) {
    return used.is_of_component() && used.match != model::match::optional;
}

// The components that decide which entities a system visits.
struct entity_filter {
    id_set required;
    id_set rejected;
    std::vector<id_set> any_of;
    // Nothing else says that what it visits is alive, so it depends on every component.
    bool tests_life = false;
};

struct footprint {
    std::vector<model::use> uses;  // Of all its parameters and its conditions, rising by datum.
    entity_filter filter;

    // What its result can really change on the visited entity, cascades included.
    id_set gained;
    id_set lost;
    bool fires_hook = false;

    bool reaches_scene = false;  // Through a resource or a relaxed component, so it may do anything.

    // From the rules of its parameters.
    std::optional<model::parameter_kind> needs_one_thread;  // The first such kind in the table.
    bool counts_matches = false;
    bool queues_commands = false;

    [[nodiscard]] bool flips(model::datum data) const {
        return data.kind == model::datum_kind::component &&
               (gained.contains(data.id) || lost.contains(data.id));
    }

    [[nodiscard]] bool writes(model::datum data) const {
        return std::ranges::any_of(
            uses, [&](const model::use& used) { return used.writes() && used.data == data; });
    }

    // The use of the lowest datum that passes the test, or null.
    template <class Test>
    [[nodiscard]] const model::use* find_use(Test test) const {
        const auto match = std::find_if(uses.begin(), uses.end(), test);
        return match == uses.end() ? nullptr : &*match;
    }
};

footprint footprint_of(const model::schema& schema, const model::system& system);

// Calls `visit(use of a, use of b)` for each pair with the same datum, rising by datum.
template <class Visit>
void for_each_shared_datum(const footprint& a, const footprint& b, Visit visit) {
    auto first = b.uses.begin();
    for (const model::use& of_a : a.uses) {
        while (first != b.uses.end() && first->data < of_a.data) {
            ++first;
        }
        for (auto of_b = first; of_b != b.uses.end() && of_b->data == of_a.data; ++of_b) {
            visit(of_a, *of_b);
        }
    }
}

// No entity that matches the filter can hold the component.
bool excludes(const model::schema& schema, const entity_filter& filter, std::size_t component);

}  // namespace recs::gen::schedule
