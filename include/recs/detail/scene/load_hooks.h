// Runs the on_load hooks after a load or a restore, and applies their commands.
#pragma once

#include <cstddef>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/hooks.h"
#include "recs/detail/scene/playback.h"

namespace recs::detail {

template <class Schema>
class load_hooks {
public:
    static void run([[maybe_unused]] scene_core<Schema> scene) {
        if constexpr (scene_core<Schema>::has_load_hooks) {
            // What hooks had queued when a snapshot was captured must go on waiting, as it did then.
            command_queue& queue = scene.state().from_hooks;
            command_queue waiting;
            waiting.swap(queue);
            const provisional_range of_waiting = queue.provisionals;
            queue.provisionals.first = of_waiting.next;
            const auto put_back = [&] {
                queue.clear();
                queue.swap(waiting);
                queue.provisionals.first = of_waiting.empty() ? queue.provisionals.first : of_waiting.first;
            };
            RECS_TRY {
                call_all({scene, &queue}, typename schema<Schema>::load_hooks{});
                playback<Schema>::apply_from_hooks(scene);
            }
            RECS_CATCH_ALL {
                const provisional_range dropped = queue.provisionals;
                put_back();
                handle_rewrites<Schema>::abandon(scene, dropped);
                RECS_RETHROW;
            }
            put_back();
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
        const auto call_at = [&](std::size_t slot) { call_hook<Hook>(site, slot); };
        if constexpr (Hook::component == no_component) {
            call_at(0);
        } else {
            const bit_levels<const word> held = presence(site.scene.tables(), Hook::component);
            for_each_nonzero_word(site.scene.tables(), held,
                                  [&](std::size_t w) { for_each_bit(held.words[w], w, call_at); });
        }
    }
};

}  // namespace recs::detail
