// Emptying and ending a scene. Hooks run first, while all of its state still stands.
#pragma once

#include "recs/detail/scene/core.h"
#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

// Resets the top-level components that `wanted` chooses, and with them their children.
template <class Schema, class Predicate>
void reset_roots(scene_core<Schema> scene, Predicate wanted) {
    for (component_id c = 0; c != scene.tables().layout->components; c = scene.rows[c].subtree_end) {
        if (wanted(c)) {
            slot_flips{scene}.reset_everywhere(c);
        }
    }
}

template <class Schema>
void clear_scene(scene_core<Schema> scene) {
    reset_roots(scene, [](component_id) { return true; });
    slots{scene.tables()}.settle();
    scene.state().clear(scene);
}

template <class Schema>
void dispose_scene(scene_core<Schema> scene) {
    if constexpr (scene_core<Schema>::has_hooks) {
        reset_roots(scene, [](component_id c) {
            return slot_flips<Schema>::has_hook_in(c, scene_core<Schema>::rows[c].subtree_end);
        });
    }
    scene.dispose();
}

}  // namespace recs::detail
