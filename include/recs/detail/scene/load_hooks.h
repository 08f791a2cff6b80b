// Runs the on_load hooks after a load or a restore, and applies their commands.
#pragma once

#include <cstddef>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/arguments.h"
#include "recs/detail/scene/playback.h"

namespace recs::detail {

template <class Schema>
class load_hooks {
public:
    static void run([[maybe_unused]] scene_core<Schema> scene) {
        if constexpr (scene_core<Schema>::has_load_hooks) {
            command_queue queued;
            call_all({scene, &queued}, typename schema<Schema>::load_hooks{});
            apply(scene, queued);
        }
    }

private:
    template <class... Hooks>
    static void call_all(const call_site<Schema>& site, list<Hooks...>) {
        const scoped_flag inside{site.scene.state().in_hook};
        in_order{(Hooks::component == no_component ? call<Hooks>(site) : void(), 0)...};
        in_order{(Hooks::component != no_component ? call<Hooks>(site) : void(), 0)...};
    }

    template <class Hook>
    static void call(const call_site<Schema>& site) {
        const auto call_at = [&](std::size_t slot) {
            caller<typename Hook::signature>::template call<Hook>(site, slot);
        };
        if constexpr (Hook::component == no_component) {
            call_at(0);
        } else {
            const bit_levels<const word> held = presence(site.scene.tables(), Hook::component);
            for_each_nonzero_word(site.scene.tables(), held,
                                  [&](std::size_t w) { for_each_bit(held.words[w], w, call_at); });
        }
    }

    // What hooks had queued when a snapshot was captured must go on waiting, as it did then.
    static void apply(scene_core<Schema> scene, command_queue& queued) {
        command_queue& from_hooks = scene.state().from_hooks;
        from_hooks.swap(queued);
        RECS_TRY {
            playback<Schema>::apply_from_hooks(scene);
        }
        RECS_CATCH_ALL {
            from_hooks.swap(queued);
            RECS_RETHROW;
        }
        from_hooks.swap(queued);
    }
};

}  // namespace recs::detail
