// What `create` does to a slot once it has taken it: data, then presence, then hooks.
#pragma once

#include <cstddef>

#include "recs/detail/scene/core.h"
#include "recs/detail/scene/hooks.h"
#include "recs/detail/scene/new_values.h"
#include "recs/detail/storage/component_set.h"
#include "recs/detail/storage/word_flips.h"

namespace recs::detail {

template <class Schema, class... Cs>
RECS_PER_LIBRARY inline constexpr auto set_of = [] {
    component_set<schema_layout<Schema>::components> made;
    (made.insert(id_of<Schema, Cs>()), ...);
    return made;
}();

template <class Schema>
class new_entity {
public:
    using id_set = component_set<schema_layout<Schema>::components>;

    RECS_INLINE explicit new_entity(scene_core<Schema> scene) : scene_{scene} {}

    // Puts C{} where earlier entities left data, apart from the listed components, which are distinct and
    // present. It follows the storing of values, because one may be a part of what the dead entity left.
    template <class... Listed>
    RECS_INLINE void clear_leftovers([[maybe_unused]] std::size_t slot) const {
        if constexpr (can_inherit(set_of<Schema, Listed...>)) {
            constexpr int own = (0 + ... + int{keeping_data.contains(id_of<Schema, Listed>())});
            if (leftover_count(scene_.tables(), slot / word_bits) == own) {
                return;
            }
            if constexpr (has_few_components) {
                clear_unlisted_inline(scene_, set_of<Schema, Listed...>, slot);
            } else {
                clear_unlisted(scene_, set_of<Schema, Listed...>, slot);
            }
        }
    }

    // The same where the list is known only at run time. They need not be present yet.
    RECS_INLINE void clear_leftovers([[maybe_unused]] std::size_t slot,
                                     [[maybe_unused]] const id_set& listed) const {
        if constexpr (inheritable) {
            clear_unlisted(scene_, listed, slot);
        }
    }

    // The general way, after the listed components' values have been stored. for_each(f) calls f(item)
    // for each of them, and an item has a `component`. It says whether fire_hooks() has anything to do.
    template <class ForEach>
    RECS_INLINE bool add_all(std::size_t slot, const id_set& listed, ForEach for_each,
                             new_values<Schema>& values) const {
        const scene_core<Schema> scene = scene_;
        clear_leftovers(slot, listed);
        bool any_hook = false;
        for_each([&](auto item) {
            add(scene, listed, item.component, slot);
            any_hook = any_hook || hooks::any_from(item.component);
        });
        values.destroy_absent();
        return scene_core<Schema>::has_hooks && any_hook;
    }

    // In the order of the list, parents first. When one throws, the components whose hooks have not begun
    // are taken away again, so that no on_reset ever follows without its on_set.
    template <class ForEach>
    void fire_hooks([[maybe_unused]] std::size_t slot, [[maybe_unused]] ForEach for_each) const {
        if constexpr (scene_core<Schema>::has_hooks) {
            id_set begun;
            RECS_TRY {
                for_each([&](auto item) { fire_from_root(begun, item.component, slot); });
            }
            RECS_CATCH_ALL {
                const scene_tables tables = scene_.tables();
                for_each([&](auto item) {
                    for (component_id c = item.component; c != no_parent; c = rows[c].parent) {
                        if (hooks::is_hooked(c) && !begun.contains(c)) {
                            reset_word(tables, tables.flip_counts(), c, slot / word_bits, bit_of(slot));
                        }
                    }
                });
                RECS_RETHROW;
            }
        }
    }

private:
    using hooks = hook_caller<Schema>;
    static constexpr const component_row* rows = scene_core<Schema>::rows;

    // Each of a few gets code of its own, in which its size and addresses are constants.
    static constexpr bool has_few_components = schema_layout<Schema>::components <= 16;

    RECS_PER_LIBRARY static constexpr id_set keeping_data = [] {
        id_set made;
        for (component_id c = 0; c != schema_layout<Schema>::components; ++c) {
            if (rows[c].keeps_absent_data()) {
                made.insert(c);
            }
        }
        return made;
    }();

    static constexpr bool can_inherit(const id_set& listed) {
        word unlisted = 0;
        for (std::size_t t = 0; t != id_set::size_in_words; ++t) {
            unlisted |= keeping_data.words[t] & ~listed.words[t];
        }
        return unlisted != 0;
    }

    static constexpr bool inheritable = can_inherit({});

    RECS_NOINLINE static void clear_unlisted(scene_core<Schema> scene, const id_set& listed,
                                             std::size_t slot) {
        clear_unlisted_inline(scene, listed, slot);
    }

    RECS_INLINE static void clear_unlisted_inline(scene_core<Schema> scene, const id_set& listed,
                                                  std::size_t slot) {
        const scene_tables tables = scene.tables();
        for (std::size_t t = 0; t != id_set::size_in_words; ++t) {
            const word others = leftover_types(tables, slot / word_bits)[t] & ~listed.words[t];
            if constexpr (has_few_components) {
                RECS_UNROLL
                for (component_id c = 0; c != schema_layout<Schema>::components; ++c) {
                    if (keeping_data.contains(c) && (others & bit_of(c)) != 0) {
                        column{tables, c}.clear_leftover(slot);
                    }
                }
            } else {
                for_each_bit(others, t, [&](std::size_t c) RECS_INLINE_LAMBDA {
                    column{tables, static_cast<component_id>(c)}.clear_leftover(slot);
                });
            }
        }
    }

    static RECS_INLINE void add(scene_core<Schema> scene, const id_set& listed, component_id c,
                                std::size_t slot) {
        if (rows[c].parent != no_parent) {
            add_child(scene, listed, c, slot);
        } else if (!is_present(scene.tables(), c, slot)) {
            gained<of_whole_entity>(scene.tables(), scene.tables().flip_counts(), c, one_slot{slot});
        }
    }

    // It displaces its siblings. An ancestor that is listed keeps the value that it was given.
    RECS_NOINLINE static void add_child(scene_core<Schema> scene, const id_set& listed, component_id c,
                                        std::size_t slot) {
        const scene_tables tables = scene.tables();
        if (is_present(tables, c, slot)) {
            return;
        }
        if (!listed.contains(c) && !tables.is_managed(c)) {
            column{tables, c}.put_default(slot);
        }
        if (const component_id parent = rows[c].parent; parent != no_parent) {
            add_child(scene, listed, parent, slot);
            // A later item may bring a displaced one back, so new_values keeps them all for now.
            remove_range<scene_core<Schema>::has_managed ? all_but(lifetimes) : all_listeners>(
                tables, tables.flip_counts(), parent + 1, rows[parent].subtree_end, slot / word_bits,
                bit_of(slot));
        }
        gained<of_whole_entity>(tables, tables.flip_counts(), c, one_slot{slot});
    }

    void fire_from_root(id_set& begun, component_id c, std::size_t slot) const {
        if (rows[c].parent != no_parent) {
            fire_from_root(begun, rows[c].parent, slot);
        }
        if (!begun.contains(c) && is_present(scene_.tables(), c, slot)) {
            begun.insert(c);
            hooks::template fire<moment::on_set>(scene_, c, slot);
        }
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
