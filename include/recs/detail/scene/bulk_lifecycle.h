// Creating and destroying many entities, a word at a time where no hook needs them one by one.
// The result is always that of the single calls in order.
#pragma once

#include <cstddef>
#include <span>

#include "recs/detail/scene/lifecycle.h"
#include "recs/detail/storage/word_flips.h"

namespace recs::detail {

template <class Schema>
class bulk_lifecycle {
public:
    explicit bulk_lifecycle(scene_core<Schema> scene) : scene_{scene} {}

    template <class... Cs>
    [[nodiscard]] index create(std::span<entity> made) const {
        std::size_t count = 0;
        for (std::size_t added = 1; added != 0 && count != made.size(); count += added) {
            if constexpr (lifecycle<Schema>::template are_plain<Cs...>) {
                added = create_in_one_word<Cs...>(made.subspan(count));
            } else {
                made[count] = lifecycle{scene_}.template create_default<Cs...>();
                added = made[count] != null ? 1 : 0;
            }
        }
        for (entity& unmade : made.subspan(count)) {
            unmade = null;
        }
        return static_cast<index>(count);
    }

    [[nodiscard]] index destroy(std::span<const entity> targets) const {
        const slots all{scene_.tables()};
        index count = 0;
        std::size_t w = 0;
        word gathered = 0;
        for (const entity e : targets) {
            if (!all.is_current(e)) {
                continue;
            }
            const std::size_t slot = all.slot_of(e);
            // A cascade must not meet those that are gathered.
            const bool is_target = has_links<Schema> && is_any_target(scene_.tables(), e.index());
            if (slot / word_bits != w || is_target) {
                count += destroy_in_one_word(w, gathered);
                w = slot / word_bits;
                gathered = 0;
            }
            if (!scene_core<Schema>::has_hooks && !is_target && all.is_created(slot)) {
                ++all.generations()[slot];
                gathered |= bit_of(slot);
            } else {
                count += lifecycle{scene_}.destroy(e) ? 1U : 0U;
            }
        }
        return count + destroy_in_one_word(w, gathered);
    }

private:
    template <class... Cs>
    [[nodiscard]] std::size_t create_in_one_word(std::span<entity> made) const {
        const scene_tables tables = scene_.tables();
        const slots all{tables};
        const slot_set taken = all.find_free(lifecycle<Schema>::template kind_of<Cs...>, made.size());
        if (taken.count == 0) {
            return 0;
        }
        // Touching can fail, so it comes before anything changes.
        (column{tables, id_of<Schema, Cs>()}.touch(taken.w, taken.bits), ...);
        all.take(taken);
        lifecycle{scene_}.template add_plain<of_whole_entity, Cs...>(taken);
        entity* next = made.data();
        for_each_bit(taken.bits, taken.w, [&](std::size_t slot) RECS_INLINE_LAMBDA {
            (storage_policy::assign(scene_.template value<Cs>(slot), scene_.template default_value<Cs>()),
             ...);
            new_entity{scene_}.template clear_leftovers<Cs...>(slot);
            *next++ = all.handle(slot);
        });
        return taken.count;
    }

    // The slots are created ones, whose generations have been advanced.
    [[nodiscard]] index destroy_in_one_word(std::size_t w, word bits) const {
        if (bits == 0) {
            return 0;
        }
        const scene_tables tables = scene_.tables();
        const slot_set freed = slots_in(w, bits);
        for_each_type_in_chunk(
            tables, w / word_bits, 0, tables.layout->components, [&](component_id c) RECS_INLINE_LAMBDA {
                remove_where_present<of_whole_entity>(tables, tables.flip_counts(), c, w, bits);
            });
        slots{tables}.release_created(freed);
        return static_cast<index>(freed.count);
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
