// Whole entities and whole scenes: creating, destroying, emptying and shrinking.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/scene/core.h"
#include "recs/detail/scene/slot_flips.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

inline void refresh_ancestors(scene_tables tables, component_id c, std::size_t slot) {
    for (c = tables.row(c).parent; c != no_parent; c = tables.row(c).parent) {
        const column ancestor{tables, c};
        ancestor.write(slot, ancestor.default_value());
    }
}

template <class C, class... Cs>
inline constexpr int times_listed = (int{std::is_same_v<C, Cs>} + ...);

template <class Schema>
class lifecycle {
public:
    RECS_INLINE explicit lifecycle(scene_core<Schema> scene) : scene_{scene} {}

    template <class... Cs>
    static constexpr std::uint64_t kind_of = [] {
        constexpr component_id listed[] = {id_of<Schema, Cs>()..., 0};
        return kind_key(scene_core<Schema>::rows, listed, sizeof...(Cs));
    }();

    // Whether giving a new entity these components is one new bit for each.
    template <class... Cs>
    static constexpr bool are_plain =
        ((slot_flips<Schema>::is_plain(id_of<Schema, Cs>()) && times_listed<Cs, Cs...> == 1) && ...);

    template <class... Cs>
    [[nodiscard]] RECS_INLINE entity create(const Cs&... values) const {
        if constexpr (sizeof...(Cs) != 0 && are_plain<Cs...>) {
            return create_plain(values...);
        } else {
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
    }

    RECS_INLINE bool destroy(entity e) const {
        const slots all{scene_.tables()};
        if (!all.is_current(e)) [[unlikely]] {
            return false;
        }
        const std::size_t slot = e.index();
        if (!test_bit(all.places().created(), slot)) [[unlikely]] {
            return destroy_implicit(scene_, slot);
        }
        remove_everything(slot);
        ++all.generations()[slot];
        all.vacate(slot / word_bits, bit_of(slot), 1);
        return true;
    }

    void init() const {
        reset_roots([](component_id) { return true; });
        drop_commands();  // After the hooks, which may defer more.
        const scene_tables tables = scene_.tables();
        slots{tables}.release_all();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            column{tables, c}.refresh();
        }
        scene_.state().dropped_creates = 0;
    }

    void dispose() const {
        if constexpr (scene_core<Schema>::has_hooks) {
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
        const scene_tables tables = scene_.tables();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            column{tables, c}.shrink();
            shrink_presence(tables, c);
        }
        for (match_cache& cache : scene_.state().caches) {
            cache.shrink();
        }
    }

private:
    static constexpr const component_row* rows = scene_core<Schema>::rows;

    // A word that already holds each component has its blocks touched and its summaries set.
    template <class... Cs>
    [[nodiscard]] RECS_INLINE entity create_plain(const Cs&... values) const {
        const scene_tables tables = scene_.tables();
        const slots all{tables};
        std::size_t w = all.places().current_word(kind_of<Cs...>);
        const bool ready = w != nowhere && ((presence(tables, id_of<Schema, Cs>()).words[w] != 0) && ...);
        word bit = ready ? all.try_take_next(w) : 0;
        if (bit == 0) [[unlikely]] {
            const std::size_t slot = acquire_and_open<Cs...>(scene_);
            if (slot == nowhere) {
                return null;
            }
            w = slot / word_bits;
            bit = bit_of(slot);
        }
        const std::size_t slot = w * word_bits + lowest(bit);
        ((presence(tables, id_of<Schema, Cs>()).words[w] |= bit), ...);
        (++tables.flip_counts()[id_of<Schema, Cs>()].sets, ...);
        ((scene_.template slot<Cs>(slot) = values), ...);
        return all.handle(slot);
    }

    template <class... Cs>
    RECS_NOINLINE static std::size_t acquire_and_open(scene_core<Schema> scene) {
        const scene_tables tables = scene.tables();
        const std::size_t slot = slots{tables}.acquire(kind_of<Cs...>);
        if (slot != nowhere) {
            // Touching can fail, so all of it comes first.
            (column{tables, id_of<Schema, Cs>()}.touch(slot), ...);
            (mark_word_held(tables, id_of<Schema, Cs>(), slot / word_bits), ...);
        }
        return slot;
    }

    RECS_NOINLINE static bool destroy_implicit(scene_core<Schema> scene, std::size_t slot) {
        const slots all{scene.tables()};
        if (!all.in_use(slot)) {
            return false;
        }
        lifecycle{scene}.remove_everything(slot);
        all.release_implicit(slot);
        return true;
    }

    // Without hooks the order is free, and a few bit tests beat a look at the chunk's mask.
    RECS_INLINE void remove_everything(std::size_t slot) const {
        constexpr component_id components = schema_layout<Schema>::components;
        const scene_tables tables = scene_.tables();
        [[maybe_unused]] const auto remove = [&](std::size_t c) {
            if (is_present(tables, static_cast<component_id>(c), slot)) {
                remove_slot(tables, static_cast<component_id>(c), slot);
            }
        };
        if constexpr (scene_core<Schema>::has_hooks) {
            slot_flips{scene_}.remove_all(0, components, slot);
        } else if constexpr (components <= 8) {
            RECS_UNROLL
            for (std::size_t c = 0; c != components; ++c) {
                remove(c);
            }
        } else {
            for (std::size_t t = 0; t != tables.layout->type_words; ++t) {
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
        for (component_id c = 0; c != scene_.tables().layout->components; c = rows[c].subtree_end) {
            if (wanted(c)) {
                slot_flips{scene_}.reset_everywhere(c);
            }
        }
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
