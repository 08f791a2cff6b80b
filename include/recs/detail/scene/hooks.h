// Calls the hooks of one component, and says what a schema's hooks need.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/arguments.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/scene/handle_rewrites.h"

namespace recs::detail {

// The component that a hook may write, or void.
template <class Schema, class First, class... Others>
std::conditional_t<is_component_of<Schema, First>, First*, void*> written_by_hook(void (*)(First&,
                                                                                           Others...));

template <class Schema>
void* written_by_hook(...);

template <class Hook, class Schema>
RECS_INLINE void call_hook(const call_site<Schema>& site, std::size_t slot) {
    using calls = caller<typename Hook::signature>;
    using written = std::remove_pointer_t<decltype(detail::written_by_hook<Schema>(Hook::function))>;
    // The others run when a component has just been added, or is about to go.
    if constexpr (Hook::when == moment::on_load) {
        noting_change<written>(site.scene, slot, [&] { calls::template call<Hook>(site, slot); });
    } else {
        calls::template call<Hook>(site, slot);
    }
    if constexpr (calls::queues_commands) {
        handle_rewrites<Schema>::template note_holders<written>(site.scene, *site.queue, slot / word_bits,
                                                                bit_of(slot));
    }
}

template <class Schema, class Hooks = typename schema<Schema>::hooks>
struct hook_caller;

template <class Schema, class... Hooks>
struct hook_caller<Schema, list<Hooks...>> {
    static constexpr bool queues_commands = [] {
        bool any = false;
        for (const bool queues : {caller<typename Hooks::signature>::queues_commands..., false}) {
            any = any || queues;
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
        in_order{
            (Hooks::when == When && Hooks::component == c ? call_hook<Hooks>(site, slot) : void(), 0)...};
    }
};

}  // namespace recs::detail
