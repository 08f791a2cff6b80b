// Emptying and ending a scene. Hooks run first, while all of its state still stands.
#pragma once

#include <cstddef>

#include "recs/detail/scene/core.h"
#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

// Entity by entity, as `destroy` does, so that each hook sees a whole one.
template <class Schema>
void strip_hooked_entities([[maybe_unused]] scene_core<Schema> scene) {
    if constexpr (scene_core<Schema>::has_hooks) {
        const scene_tables tables = scene.tables();
        slots{tables}.settle();
        const placement places{tables};
        for (std::size_t w = places.next_occupied(0); w != nowhere; w = places.next_occupied(w + 1)) {
            word with_hooks = 0;
            for_each_type_in_chunk(tables, w / word_bits, 0, tables.layout->components, [&](component_id c) {
                with_hooks |= hook_caller<Schema>::is_hooked(c) ? presence(tables, c).words[w] : 0;
            });
            for_each_bit(with_hooks, w, [&](std::size_t slot) {
                lifecycle{scene}.template remove_everything<all_listeners>(slot);
            });
        }
    }
}

template <class Schema>
void clear_scene(scene_core<Schema> scene) {
    strip_hooked_entities(scene);
    for (component_id c = 0; c != scene.tables().layout->components; c = scene.rows[c].subtree_end) {
        slot_flips{scene}.reset_everywhere(c);
    }
    slots{scene.tables()}.settle();
    handle_rewrites<Schema>::abandon(scene);
    scene.state().clear(scene);
}

template <class Schema>
void dispose_scene(scene_core<Schema> scene) {
    strip_hooked_entities(scene);
    scene.dispose();
}

}  // namespace recs::detail
