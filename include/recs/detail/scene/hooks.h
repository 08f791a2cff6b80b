// Calls the hooks of one component, and says what a schema's hooks need.
#pragma once

#include <cstddef>
#include <initializer_list>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/arguments.h"
#include "recs/detail/scene/core.h"

namespace recs::detail {

template <class Schema, class Hooks = typename schema<Schema>::hooks>
struct hook_caller;

template <class Schema, class... Hooks>
struct hook_caller<Schema, list<Hooks...>> {
    static constexpr bool queues_commands = [] {
        bool any = false;
        for (const bool appends : {caller<typename Hooks::signature>::appends..., false}) {
            any = any || appends;
        }
        return any;
    }();

    static RECS_INLINE constexpr bool is_hooked([[maybe_unused]] component_id c) {
        return sizeof...(Hooks) != 0 && (scene_core<Schema>::rows[c].flags & hooked) != 0;
    }

    static constexpr bool any_in(component_id first, component_id last) {
        bool any = false;
        for (component_id c = first; sizeof...(Hooks) != 0 && c < last; ++c) {
            any = any || is_hooked(c);
        }
        return any;
    }

    // Whether the component or an ancestor has one.
    static RECS_INLINE constexpr bool any_from(component_id c) {
        bool any = false;
        for (; sizeof...(Hooks) != 0 && c != no_parent; c = scene_core<Schema>::rows[c].parent) {
            any = any || is_hooked(c);
        }
        return any;
    }

    template <moment When>
    static RECS_INLINE void fire([[maybe_unused]] scene_core<Schema> scene, [[maybe_unused]] component_id c,
                                 [[maybe_unused]] std::size_t slot) {
        if constexpr (sizeof...(Hooks) != 0) {
            if (is_hooked(c)) {
                call_each<When>(scene, c, slot);
            }
        }
    }

private:
    template <moment When>
    RECS_NOINLINE static void call_each(scene_core<Schema> scene, [[maybe_unused]] component_id c,
                                        [[maybe_unused]] std::size_t slot) {
        const scoped_flag inside{scene.state().in_hook};
        [[maybe_unused]] const call_site<Schema> site{scene, &scene.state().from_hooks};
        in_order{(Hooks::when == When && Hooks::component == c
                      ? caller<typename Hooks::signature>::template call<Hooks>(site, slot)
                      : void(),
                  0)...};
    }
};

}  // namespace recs::detail
