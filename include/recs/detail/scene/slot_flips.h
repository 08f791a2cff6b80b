// Sets and resets on one slot, with their cascades and hooks. Callers ask can_set() first.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "recs/detail/scene/core.h"
#include "recs/detail/scene/hooks.h"
#include "recs/detail/storage/word_flips.h"

namespace recs::detail {

template <class Schema>
class slot_flips {
public:
    RECS_INLINE explicit slot_flips(scene_core<Schema> scene) : scene_{scene} {}

    // A plain component is one bit: no relatives, no hooks and no target.
    static constexpr bool is_plain(component_id c) {
        return rows[c].parent == no_parent && rows[c].subtree_end == c + 1 &&
               (rows[c].flags & (hooked | link_component)) == 0;
    }

    // Without a value.
    template <class C>
    RECS_INLINE void set(std::size_t slot) const {
        constexpr component_id c = id_of<Schema, C>();
        if constexpr (managed<C>) {
            if (!is_present(scene_.tables(), c, slot)) {
                construct_and_add<C>(slot);
            }
        } else if constexpr (rows[c].is_fresh()) {
            if (!is_present(scene_.tables(), c, slot)) {
                set_value(slot, scene_.template default_value<C>());
            }
        } else {
            set_stored<c>(slot);
        }
    }

    template <class Value, class C = std::remove_cvref_t<Value>>
    RECS_INLINE void set_value(std::size_t slot, Value&& value) const {
        if constexpr (is_compared<Schema, C>) {
            noting_change<C>(scene_, slot,
                             [&]() RECS_INLINE_LAMBDA { store_and_add(slot, std::forward<Value>(value)); });
        } else {
            store_and_add(slot, std::forward<Value>(value));
        }
    }

    // With whatever value the slot holds.
    template <component_id C>
    RECS_INLINE void set_stored(std::size_t slot) const {
        if (is_present(scene_.tables(), C, slot)) {
            return;
        }
        if constexpr (is_plain(C)) {
            gained(scene_.tables(), scene_.tables().flip_counts(), C, one_slot{slot});
        } else {
            add(C, slot);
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

    // The value is moved in, and may be null.
    RECS_INLINE void set(component_id c, std::size_t slot, std::byte* value) const {
        using compared_types = typename schema_extras<Schema>::compared_types;
        if constexpr (compared_types::size != 0) {
            if (value != nullptr && (rows[c].flags & compared) != 0) {
                with_component<Schema>(compared_types{}, c, [&]<class C>(std::type_identity<C>) {
                    noting_change<C>(scene_, slot, [&] { move_in_and_add(c, slot, value); });
                });
                return;
            }
        }
        move_in_and_add(c, slot, value);
    }

    RECS_NOINLINE void reset(component_id c, std::size_t slot) const {
        if (is_present(scene_.tables(), c, slot)) {
            remove_range(c, rows[c].subtree_end, slot);
        }
    }

    RECS_NOINLINE void reset_everywhere(component_id c) const {
        const scene_tables tables = scene_.tables();
        const bool one_by_one = hooks::any_in(c, rows[c].subtree_end);
        for_each_nonzero_word(tables, presence(tables, c), [&](std::size_t w) {
            if (one_by_one) {
                for_each_bit(presence(tables, c).words[w], w, [&](std::size_t slot) { reset(c, slot); });
            } else {
                reset_word(tables, tables.flip_counts(), c, w, all_bits);
            }
        });
    }

private:
    using hooks = hook_caller<Schema>;
    static constexpr const component_row* rows = scene_core<Schema>::rows;

    template <class Value, class C = std::remove_cvref_t<Value>>
    RECS_INLINE void store_and_add(std::size_t slot, [[maybe_unused]] Value&& value) const {
        constexpr component_id c = id_of<Schema, C>();
        if constexpr (managed<C>) {
            C& stored = scene_.template value<C>(slot);
            if (!is_present(scene_.tables(), c, slot)) {
                construct_and_add<C>(slot, std::forward<Value>(value));
            } else if (__builtin_addressof(stored) != __builtin_addressof(value)) {
                const assigned_value assigned{scene_.tables(), c, slot};
                stored = std::forward<Value>(value);
            }
        } else if constexpr (tag_type<C>) {
            set_stored<c>(slot);
        } else if constexpr (is_plain(c)) {
            set_stored<c>(slot);
            storage_policy::assign(scene_.template value<C>(slot), value);
        } else {
            // A hook must see the value.
            prepare_to_store(c, slot);
            storage_policy::assign(scene_.template value<C>(slot), value);
            follow_if_linked(scene_.tables(), c, slot);
            set_stored<c>(slot);
        }
    }

    RECS_NOINLINE void move_in_and_add(component_id c, std::size_t slot, std::byte* value) const {
        const bool absent = !is_present(scene_.tables(), c, slot);
        if (scene_.tables().is_managed(c)) {
            set_managed(c, slot, value);
            return;
        }
        if (value != nullptr) {
            prepare_to_store(c, slot);
            column{scene_.tables(), c}.move_in(slot, value);
            follow_if_linked(scene_.tables(), c, slot);
        } else if (absent && rows[c].is_fresh()) {
            column{scene_.tables(), c}.put_default(slot);
        }
        if (absent) {
            add(c, slot);
        }
    }

    template <class C, class... Source>
    RECS_INLINE void construct_and_add(std::size_t slot, Source&&... source) const {
        constexpr component_id c = id_of<Schema, C>();
        const scene_tables tables = scene_.tables();
        column{tables, c}.touch(slot);
        storage_policy::construct_at(scene_.template value<C>(slot), std::forward<Source>(source)...);
        if constexpr (is_plain(c)) {
            gained(tables, tables.flip_counts(), c, one_slot{slot});
        } else {
            const pending_value made{tables, c, slot};
            add(c, slot);
        }
    }

    void set_managed(component_id c, std::size_t slot, std::byte* value) const {
        const column values{scene_.tables(), c};
        if (!is_present(scene_.tables(), c, slot)) {
            value != nullptr ? values.move_in(slot, value) : values.put_default(slot);
            const pending_value made{scene_.tables(), c, slot};
            add(c, slot);
        } else if (value != nullptr) {
            const assigned_value assigned{scene_.tables(), c, slot};
            values.policy().objects().move_assign(values.policy().at(values.values(), slot), value);
        }
    }

    // A relative's hook may throw, and leave a child absent with the value in its slot.
    RECS_INLINE void prepare_to_store(component_id c, std::size_t slot) const {
        if (rows[c].parent != no_parent) {
            column{scene_.tables(), c}.touch_and_mark(slot / word_bits, bit_of(slot));
        } else {
            column{scene_.tables(), c}.touch(slot);
        }
    }

    // The component is absent, and its value is in place.
    RECS_NOINLINE void add(component_id c, std::size_t slot) const {
        const component_id parent = rows[c].parent;
        if (parent != no_parent) {
            move_in_and_add(parent, slot, nullptr);
            remove_range(parent + 1, rows[parent].subtree_end, slot);
        }
        gained(scene_.tables(), scene_.tables().flip_counts(), c, one_slot{slot});
        hooks::template fire<moment::on_set>(scene_, c, slot);
    }

    // Removes the components in [first, last), children first.
    RECS_INLINE void remove_range(component_id first, component_id last, std::size_t slot) const {
        for_each_type_in_chunk(scene_.tables(), slot / chunk_slots, first, last, [&](component_id c) {
            if (is_present(scene_.tables(), c, slot)) {
                hooks::template fire<moment::on_reset>(scene_, c, slot);
                lost(scene_.tables(), scene_.tables().flip_counts(), c, one_slot{slot});
            }
        });
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
