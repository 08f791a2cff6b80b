// Creating and destroying one entity.
//
// create_from() is the general way to make one, for calls and commands alike. Where each component is
// one bit, create_plain() and bulk_lifecycle.h are shortcuts to the same result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "recs/detail/scene/cascade.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/scene/new_entity.h"
#include "recs/detail/scene/slot_flips.h"
#include "recs/detail/storage/presence_change.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

template <class C, class... Cs>
inline constexpr int times_listed = (int{std::is_same_v<C, Cs>} + ...);

template <class Schema>
class lifecycle {
public:
    RECS_INLINE explicit lifecycle(scene_core<Schema> scene) : scene_{scene} {}

    template <class... Cs>
    static constexpr std::uint64_t kind_of = [] {
        constexpr component_id listed[] = {id_of<Schema, Cs>()..., 0};
        return kind_key(
            schema_layout<Schema>::layout, [&](std::size_t i) { return listed[i]; }, sizeof...(Cs));
    }();

    // Whether giving a new entity these components is one new bit for each.
    template <class... Cs>
    static constexpr bool are_plain = ((slot_flips<Schema>::is_plain(id_of<Schema, Cs>()) && !managed<Cs> &&
                                        times_listed<Cs, Cs...> == 1) &&
                                       ...);

    template <class... Cs>
    [[nodiscard]] RECS_INLINE entity create(const Cs&... values) const {
        if constexpr (sizeof...(Cs) != 0 && are_plain<Cs...>) {
            return create_plain(values...);
        } else {
            return create_with<Cs...>(given<const Cs&>{values}...);
        }
    }

    // Where one of them is managed, and may be moved from.
    template <class... Values>
    [[nodiscard]] RECS_INLINE entity create_forwarding(Values&&... values) const {
        return create_with<std::remove_cvref_t<Values>...>(given<Values>{values}...);
    }

    template <class... Cs>
    [[nodiscard]] RECS_INLINE entity create_default() const {
        if constexpr ((managed<Cs> || ...)) {
            return create_with<Cs...>(defaulted<Cs>{}...);
        } else {
            return create(scene_.template default_value<Cs>()...);
        }
    }

    // for_each(f) calls f(item) for each listed component. An item has a `component` and a `source()`, which
    // is null for C{}, and can store(scene, slot) its value. Null when the scene is full or a link is
    // refused.
    template <class ForEach>
    [[nodiscard]] RECS_INLINE entity create_from(std::uint64_t kind,
                                                 const typename new_entity<Schema>::id_set& listed,
                                                 ForEach for_each) const {
        const scene_core<Schema> scene = scene_;
        const slots all{scene.tables()};
        const std::size_t slot = accepts_links(for_each) ? all.find_one_free(kind) : nowhere;
        if (slot == nowhere) [[unlikely]] {
            return null;
        }
        if (fill(slot, listed, for_each, [&]() RECS_INLINE_LAMBDA { all.take(one_slot{slot}); })) {
            new_entity{scene}.fire_hooks(slot, for_each);
        }
        return all.handle(slot);
    }

    template <class ForEach>
    [[nodiscard]] RECS_INLINE bool accepts_links([[maybe_unused]] ForEach for_each) const {
        bool accepted = true;
        if constexpr (has_links<Schema>) {
            for_each([&](auto item) RECS_INLINE_LAMBDA {
                accepted = accepted && can_create_with(scene_.tables(), item.component, item.source());
            });
        }
        return accepted;
    }

    // Gives an empty slot its components, and says whether any has a hook. take() follows all that can fail.
    template <class ForEach, class Take>
    [[nodiscard]] RECS_INLINE bool fill(std::size_t slot, const typename new_entity<Schema>::id_set& listed,
                                        ForEach for_each, Take take) const {
        const scene_core<Schema> scene = scene_;
        for_each([=](auto item) { touch_with_ancestors(scene, item.component, slot); });
        new_values<Schema> values{scene, slot};
        values.construct(for_each);
        take();
        for_each([=](auto item) {
            if (!scene.tables().is_managed(item.component)) {
                item.store(scene, slot);
            }
        });
        return new_entity{scene}.add_all(slot, listed, for_each, values);
    }

    // Gives plain components to slots that have just been taken.
    template <unsigned Listeners, class... Cs>
    RECS_INLINE void add_plain([[maybe_unused]] slot_set taken) const {
        [[maybe_unused]] const scene_tables tables = scene_.tables();
        (gained<Listeners>(tables, tables.flip_counts(), id_of<Schema, Cs>(), taken), ...);
    }

    RECS_INLINE bool destroy(entity e) const {
        const slots all{scene_.tables()};
        if (!all.is_current(e)) [[unlikely]] {
            return false;
        }
        const std::size_t slot = all.slot_of(e);
        if (!all.is_created(slot)) [[unlikely]] {
            return destroy_uncreated(scene_, slot);
        }
        if constexpr (has_links<Schema>) {
            if (is_any_target(scene_.tables(), e.index())) [[unlikely]] {
                release_holders(scene_, e.index());
            }
        }
        destroy_created(slot);
        return true;
    }

    // No other entity links to it.
    RECS_INLINE void destroy_created(std::size_t slot) const {
        const slots all{scene_.tables()};
        remove_everything<of_whole_entity>(slot);
        ++all.generations()[slot];
        all.release_created(one_slot{slot});
    }

    // The hooks run first, while the entity is whole. The caller frees the slot.
    template <unsigned Listeners>
    RECS_INLINE void remove_everything(std::size_t slot) const {
        if constexpr (scene_core<Schema>::has_hooks) {
            fire_reset_hooks(slot);
        }
        const scene_tables tables = scene_.tables();
        [[maybe_unused]] const auto remove = [&](std::size_t c) RECS_INLINE_LAMBDA {
            if (is_present(tables, static_cast<component_id>(c), slot)) {
                lost<Listeners>(tables, tables.flip_counts(), static_cast<component_id>(c), one_slot{slot});
            }
        };
        if constexpr (components <= few_components) {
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

private:
    static constexpr component_id components = schema_layout<Schema>::components;
    // Up to this many, testing each component's bit is quicker than reading the chunk's mask.
    static constexpr component_id few_components = 8;

    // The items for create_from().
    template <class Value>
    struct given {
        using type = std::remove_cvref_t<Value>;
        static constexpr component_id component = id_of<Schema, type>();
        Value& value;

        [[nodiscard]] RECS_INLINE const void* source() const { return __builtin_addressof(value); }

        RECS_INLINE void store(scene_core<Schema> scene, std::size_t slot) const {
            if constexpr (managed<type>) {
                storage_policy::construct_at(scene.template value<type>(slot), std::forward<Value>(value));
            } else {
                storage_policy::assign(scene.template value<type>(slot), value);
            }
        }
    };

    template <class C>
    struct defaulted {
        static constexpr component_id component = id_of<Schema, C>();

        static const void* source() { return nullptr; }

        static RECS_INLINE void store(scene_core<Schema> scene, std::size_t slot) {
            column{scene.tables(), component}.put_default(slot);
        }
    };

    template <class... Cs, class... Items>
    [[nodiscard]] RECS_INLINE entity create_with(Items... items) const {
        return create_from(kind_of<Cs...>, set_of<Schema, Cs...>,
                           [&]([[maybe_unused]] auto f) { (f(items), ...); });
    }

    static RECS_INLINE void touch_with_ancestors(scene_core<Schema> scene, component_id c, std::size_t slot) {
        for (; c != no_parent; c = scene.rows[c].parent) {
            column{scene.tables(), c}.touch(slot);
        }
    }

    [[nodiscard]] RECS_INLINE bool is_ready(component_id c, std::size_t w) const {
        return presence(scene_.tables(), c).words[w] != 0 && !column{scene_.tables(), c}.is_large();
    }

    // Most entities go into a word that already holds each of their components, where nothing is
    // left to do but set bits.
    template <class... Cs>
    [[nodiscard]] RECS_INLINE entity create_plain(const Cs&... values) const {
        const scene_tables tables = scene_.tables();
        const slots all{tables};
        const std::size_t w = all.places().current_word(kind_of<Cs...>);
        const bool ready = w != nowhere && (is_ready(id_of<Schema, Cs>(), w) && ...);
        std::size_t slot = nowhere;
        if (const word bit = ready ? all.try_take_next(w) : 0; bit == 0) [[unlikely]] {
            slot = take_and_add<Cs...>(scene_);
            if (slot == nowhere) {
                return null;
            }
        } else {
            slot = w * word_bits + lowest(bit);
            add_plain<of_whole_entity & all_but(word_summaries), Cs...>({w, bit, 1});
        }
        (storage_policy::assign(scene_.template value<Cs>(slot), values), ...);
        new_entity{scene_}.template clear_leftovers<Cs...>(slot);
        return all.handle(slot);
    }

    template <class... Cs>
    RECS_NOINLINE static std::size_t take_and_add(scene_core<Schema> scene) {
        const std::size_t slot = slots{scene.tables()}.find_one_free(kind_of<Cs...>);
        if (slot != nowhere) {
            // Touching can fail, so all of it comes first.
            (column{scene.tables(), id_of<Schema, Cs>()}.touch(slot), ...);
            slots{scene.tables()}.take(one_slot{slot});
            lifecycle{scene}.add_plain<of_whole_entity, Cs...>(one_slot{slot});
        }
        return slot;
    }

    static RECS_INLINE void release_holders(scene_core<Schema> scene, index target) {
        cascade<Schema>::release_holders(scene, target, [scene](std::size_t slot) {
            slots{scene.tables()}.is_created(slot) ? lifecycle{scene}.destroy_created(slot)
                                                   : static_cast<void>(destroy_uncreated(scene, slot));
        });
    }

    RECS_NOINLINE static bool destroy_uncreated(scene_core<Schema> scene, std::size_t slot) {
        const slots all{scene.tables()};
        if (!all.in_use(slot)) {
            return false;
        }
        lifecycle{scene}.remove_everything<all_but(packing_turnover)>(slot);
        all.release_uncreated(slot);
        return true;
    }

    // Children first. When one throws, the components whose hooks have returned are removed, so that no
    // hook runs twice.
    RECS_INLINE void fire_reset_hooks(std::size_t slot) const {
        using hooks = hook_caller<Schema>;
        const scene_tables tables = scene_.tables();
        component_id running = components;
        RECS_TRY {
            for_each_type_in_chunk(tables, slot / chunk_slots, 0, components, [&](component_id c) {
                if (hooks::is_hooked(c) && is_present(tables, c, slot)) {
                    hooks::template fire<moment::on_reset>(scene_, running = c, slot);
                }
            });
        }
        RECS_CATCH_ALL {
            for (component_id c = running + 1; c < components; ++c) {
                if (hooks::is_hooked(c)) {
                    reset_word(tables, tables.flip_counts(), c, slot / word_bits, bit_of(slot));
                }
            }
            RECS_RETHROW;
        }
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
