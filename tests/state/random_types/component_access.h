// A random component behind function pointers, so that a test can loop over those of a schema.
#pragma once

#include <cstring>

#include "oracle.h"
#include "recs/scene.h"

namespace random_types {

// How a component differs from its first version.
struct change {
    const char* description;
    outcome expected;
    int removed;  // The id of a field, or -1.
};

template <class Schema>
struct component_access {
    change edit;
    void (*write)(recs::scene<Schema>&, recs::entity, writer&);
    void (*read)(recs::scene<Schema>&, recs::entity, reader&);
};

template <class Schema, class Component>
constexpr component_access<Schema> access_to(change edit) {
    const auto write = [](recs::scene<Schema>& scene, recs::entity owner, writer& values) {
        scene.template set<Component>(owner);
        auto& component = scene.template get<Component>(owner);
        // Leaves rubbish in the padding, and in what a union's live member does not cover.
        std::memset(static_cast<void*>(&component), 0xA5, sizeof component);
        write_values(component, values);
    };
    const auto read = [](recs::scene<Schema>& scene, recs::entity owner, reader& values) {
        if (scene.template has<Component>(owner)) {
            read_values(scene.template get<Component>(owner), values);
        }
    };
    return {edit, write, read};
}

}  // namespace random_types
