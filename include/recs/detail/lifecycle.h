// Whole entities and whole scenes: creating, destroying, emptying and shrinking.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/slot_flips.h"
#include "recs/detail/slots.h"
#include "recs/detail/world.h"

namespace recs::detail {

inline void refresh_ancestors(store tables, component_id c, std::size_t slot) {
    for (c = tables.row(c).parent; c != no_parent; c = tables.row(c).parent) {
        const column ancestor{tables, c};
        ancestor.write(slot, ancestor.fresh());
    }
}

template <class Schema>
class lifecycle {
public:
    RECS_INLINE explicit lifecycle(world<Schema> scene) : scene_{scene} {}

    template <class... Cs>
    static constexpr std::uint64_t kind_of = [] {
        constexpr component_id listed[] = {id_of<Schema, Cs>()..., 0};
        return kind_key(world<Schema>::rows, listed, sizeof...(Cs));
    }();

    template <class... Cs>
    [[nodiscard]] RECS_INLINE entity create(const Cs&... values) const {
        const std::size_t slot = slots{scene_.tables()}.acquire(kind_of<Cs...>);
        if (slot == nowhere) [[unlikely]] {
            return null;
        }
        // Every value is in place before the first hook runs.
        (prepare_ancestors<id_of<Schema, Cs>()>(slot), ...);
        (store_value(slot, values), ...);
        (add<id_of<Schema, Cs>()>(slot), ...);
        return slots{scene_.tables()}.handle(slot);
    }

    RECS_INLINE bool destroy(entity e) const {
        const store tables = scene_.tables();
        if (!slots{tables}.alive(e)) [[unlikely]] {
            return false;
        }
        remove_everything(e.index());
        slots{tables}.release(e.index());
        return true;
    }

    void init() const {
        reset_roots([](component_id) { return true; });
        drop_commands();  // After the hooks, which may defer more.
        const store tables = scene_.tables();
        slots{tables}.release_all();
        for (component_id c = 0; c != tables.plan->components; ++c) {
            column{tables, c}.refresh();
        }
        scene_.state().dropped_creates = 0;
    }

    void dispose() const {
        if constexpr (world<Schema>::has_hooks) {
            reset_roots(
                [](component_id c) { return slot_flips<Schema>::has_hook_in(c, rows[c].subtree_end); });
        }
        scene_.dispose();
    }

    void drop_commands() const {
        scene_.state().deferred.clear();
        for (command_queue& queue : scene_.state().queues) {
            queue.clear();
        }
    }

    void shrink_to_fit() const {
        const store tables = scene_.tables();
        for (component_id c = 0; c != tables.plan->components; ++c) {
            column{tables, c}.shrink();
            shrink_presence(tables, c);
        }
        for (match_cache& cache : scene_.state().caches) {
            cache.shrink();
        }
    }

private:
    static constexpr const component_row* rows = world<Schema>::rows;

    // Without hooks the order is free, and a few bit tests beat a look at the chunk's mask.
    RECS_INLINE void remove_everything(std::size_t slot) const {
        constexpr component_id components = schema_layout<Schema>::components;
        const store tables = scene_.tables();
        [[maybe_unused]] const auto remove = [&](std::size_t c) {
            if (is_present(tables, static_cast<component_id>(c), slot)) {
                remove_slot(tables, static_cast<component_id>(c), slot);
            }
        };
        if constexpr (world<Schema>::has_hooks) {
            slot_flips{scene_}.remove_all(0, components, slot);
        } else if constexpr (components <= 8) {
            RECS_UNROLL
            for (std::size_t c = 0; c != components; ++c) {
                remove(c);
            }
        } else {
            for (std::size_t t = 0; t != tables.plan->type_words; ++t) {
                for_each_bit(types_in_chunk(tables, slot / chunk_slots)[t], t, remove);
            }
        }
    }

    template <component_id C>
    RECS_INLINE void prepare_ancestors([[maybe_unused]] std::size_t slot) const {
        if constexpr (rows[C].parent != no_parent) {
            refresh_ancestors(scene_.tables(), C, slot);
        }
    }

    template <class C>
    RECS_INLINE void store_value([[maybe_unused]] std::size_t slot, [[maybe_unused]] const C& value) const {
        if constexpr (!std::is_empty_v<C>) {
            scene_.template touched_slot<C>(slot) = value;
        }
    }

    template <component_id C>
    RECS_INLINE void add(std::size_t slot) const {
        if constexpr (!slot_flips<Schema>::is_plain(C)) {
            slot_flips{scene_}.set(C, slot);
        } else if (!is_present(scene_.tables(), C, slot)) [[likely]] {
            add_slot(scene_.tables(), C, slot);
        }
    }

    template <class Predicate>
    void reset_roots(Predicate wanted) const {
        for (component_id c = 0; c != scene_.tables().plan->components; c = rows[c].subtree_end) {
            if (wanted(c)) {
                slot_flips{scene_}.reset_everywhere(c);
            }
        }
    }

    world<Schema> scene_;
};

}  // namespace recs::detail
