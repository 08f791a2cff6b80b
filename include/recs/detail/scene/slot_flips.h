// Sets and resets on one slot, with their cascades and hooks.
#pragma once

#include <cstddef>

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
        return is_flat(rows, c) && (rows[c].flags & hooked) == 0;
    }

    template <component_id C>
    RECS_INLINE void set(std::size_t slot) const {
        if (is_present(scene_.tables(), C, slot)) {
            return;
        }
        if constexpr (is_plain(C)) {
            note(slot);
            // A word that holds the component has its block touched.
            if (presence(scene_.tables(), C).words[slot / word_bits] == 0) [[unlikely]] {
                column{scene_.tables(), C}.touch(slot);
            }
            add_slot(scene_.tables(), C, slot);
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
            scene_.template slot<C>(slot) = value;
        } else {
            // A hook must see the value.
            scene_.template touched_slot<C>(slot) = value;
            set<c>(slot);
        }
    }

    template <component_id C>
    RECS_INLINE void reset(std::size_t slot) const {
        if (!is_present(scene_.tables(), C, slot)) {
            return;
        }
        if constexpr (is_plain(C)) {
            note(slot);
            remove_slot(scene_.tables(), C, slot);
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
            remove_all(parent + 1, rows[parent].subtree_end, slot);
        }
        column{scene_.tables(), c}.touch(slot);
        add_slot(scene_.tables(), c, slot);
        if (parent == no_parent) {
            note(slot);
        }
        fire<moment::on_set>(c, slot);
    }

    RECS_NOINLINE void reset(component_id c, std::size_t slot) const {
        if (is_present(scene_.tables(), c, slot)) {
            remove_all(c, rows[c].subtree_end, slot);
            if (rows[c].parent == no_parent) {
                note(slot);
            }
        }
    }

    RECS_NOINLINE void reset_everywhere(component_id c) const {
        const scene_tables tables = scene_.tables();
        const bool one_by_one = has_hook_in(c, rows[c].subtree_end);
        for_each_marked_word(tables, presence(tables, c), [&](std::size_t w) {
            if (one_by_one) {
                for_each_bit(presence(tables, c).words[w], w, [&](std::size_t slot) { reset(c, slot); });
            } else {
                reset_word(tables, tables.flip_counts(), c, w, all_bits);
            }
        });
    }

    // Removes the components in [first, last), children first, and leaves note_flips() to the caller.
    RECS_INLINE void remove_all(component_id first, component_id last, std::size_t slot) const {
        for_each_type_in_chunk(scene_.tables(), slot / chunk_slots, first, last, [&](component_id c) {
            if (is_present(scene_.tables(), c, slot)) {
                fire<moment::on_reset>(c, slot);
                remove_slot(scene_.tables(), c, slot);
            }
        });
    }

private:
    static constexpr const component_row* rows = scene_core<Schema>::rows;
    static constexpr bool has_hooks = scene_core<Schema>::has_hooks;

    RECS_INLINE void note(std::size_t slot) const {
        const slots all{scene_.tables()};
        if (!test_bit(all.places().created(), slot)) {
            all.note_flips(slot / word_bits, bit_of(slot));
        }
    }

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
