// Sets and resets on one slot, with their cascades and hooks.
#pragma once

#include <cstddef>

#include "recs/detail/base/scoped_flag.h"
#include "recs/detail/scene/arguments.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/storage/word_flips.h"

namespace recs::detail {

template <class Schema>
class slot_flips {
public:
    RECS_INLINE explicit slot_flips(scene_core<Schema> scene) : scene_{scene} {}

    static constexpr bool has_hook_in(component_id first, component_id last) {
        bool any = false;
        for (component_id c = first; has_hooks && c < last; ++c) {
            any = any || (rows[c].flags & hooked) != 0;
        }
        return any;
    }

    // A plain component is one bit: no relatives and no hooks.
    static constexpr bool is_plain(component_id c) {
        return rows[c].parent == no_parent && rows[c].subtree_end == c + 1 && (rows[c].flags & hooked) == 0;
    }

    template <component_id C>
    RECS_INLINE void set(std::size_t slot) const {
        if (is_present(scene_.tables(), C, slot)) {
            return;
        }
        if constexpr (is_plain(C)) {
            gained(scene_.tables(), scene_.tables().flip_counts(), C, one_slot{slot});
        } else {
            set(C, slot);
        }
    }

    template <class C>
    RECS_INLINE void set(std::size_t slot, const C& value) const {
        constexpr component_id c = id_of<Schema, C>();
        if constexpr (std::is_empty_v<C>) {
            set<c>(slot);
        } else if constexpr (is_plain(c)) {
            set<c>(slot);
            storage_policy::assign(scene_.template value<C>(slot), value);
        } else {
            // A hook must see the value.
            storage_policy::assign(scene_.template touch_value<C>(slot), value);
            set<c>(slot);
        }
    }

    template <component_id C>
    RECS_INLINE void reset(std::size_t slot) const {
        if (!is_present(scene_.tables(), C, slot)) {
            return;
        }
        if constexpr (is_plain(C)) {
            lost(scene_.tables(), scene_.tables().flip_counts(), C, one_slot{slot});
        } else {
            reset(C, slot);
        }
    }

    RECS_NOINLINE void set(component_id c, std::size_t slot) const {
        if (is_present(scene_.tables(), c, slot)) {
            return;
        }
        const component_id parent = rows[c].parent;
        if (parent != no_parent) {
            set(parent, slot);
            remove_range(parent + 1, rows[parent].subtree_end, slot);
        }
        gained(scene_.tables(), scene_.tables().flip_counts(), c, one_slot{slot});
        fire<moment::on_set>(c, slot);
    }

    RECS_NOINLINE void reset(component_id c, std::size_t slot) const {
        if (is_present(scene_.tables(), c, slot)) {
            remove_range(c, rows[c].subtree_end, slot);
        }
    }

    RECS_NOINLINE void reset_everywhere(component_id c) const {
        const scene_tables tables = scene_.tables();
        const bool one_by_one = has_hook_in(c, rows[c].subtree_end);
        for_each_nonzero_word(tables, presence(tables, c), [&](std::size_t w) {
            if (one_by_one) {
                for_each_bit(presence(tables, c).words[w], w, [&](std::size_t slot) { reset(c, slot); });
            } else {
                reset_word(tables, tables.flip_counts(), c, w, all_bits);
            }
        });
    }

    // Removes the components in [first, last), children first.
    template <unsigned Listeners = all_listeners>
    RECS_INLINE void remove_range(component_id first, component_id last, std::size_t slot) const {
        for_each_type_in_chunk(scene_.tables(), slot / chunk_slots, first, last, [&](component_id c) {
            if (is_present(scene_.tables(), c, slot)) {
                fire<moment::on_reset>(c, slot);
                lost<Listeners>(scene_.tables(), scene_.tables().flip_counts(), c, one_slot{slot});
            }
        });
    }

private:
    static constexpr const component_row* rows = scene_core<Schema>::rows;
    static constexpr bool has_hooks = scene_core<Schema>::has_hooks;

    template <moment When>
    RECS_INLINE void fire([[maybe_unused]] component_id c, [[maybe_unused]] std::size_t slot) const {
        if constexpr (has_hooks) {
            if ((rows[c].flags & hooked) != 0) {
                fire_among<When>(scene_, c, slot, typename schema<Schema>::hooks{});
            }
        }
    }

    template <moment When, class... Hooks>
    RECS_NOINLINE static void fire_among(scene_core<Schema> scene, component_id c, std::size_t slot,
                                         list<Hooks...>) {
        const scoped_flag inside{scene.state().in_hook};
        in_order{
            (Hooks::when == When && Hooks::component == c
                 ? caller<typename Hooks::signature>::template call<Hooks>(call_site<Schema>{scene}, slot)
                 : void(),
             0)...};
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
