// What must hold for a village at any time.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/reflect.h"
#include "support/invariants.h"
#include "village.recs.h"

// The counted objects in its present components. Each is looked at, which is a fault unless it is alive.
template <class Schema>
std::size_t present_objects(const recs::scene<Schema>& scene) {
    std::size_t count = 0;
    recs::for_each_component_type<Schema>([&]<class C>(std::type_identity<C>) {
        if constexpr (!std::is_trivially_copyable_v<C>) {
            // The counted part of each comes first.
            scene.template view<const C>().each([&](const C& value) {
                census::all().use(&value);
                ++count;
            });
        }
    });
    return count;
}

// With no command queued and no snapshot.
template <class Schema>
bool has_exactly_its_objects(const recs::scene<Schema>& scene) {
    return present_objects(scene) == census::all().alive() && census::all().faults() == 0 &&
           broken_invariant(scene).empty();
}
