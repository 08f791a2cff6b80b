// One component of one entity, by index or by handle, with the checks that each needs.
#pragma once

#include <span>
#include <type_traits>
#include <utility>

#include "recs/check.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/scene/reached_holders.h"
#include "recs/detail/scene/slot_flips.h"

namespace recs::detail {

// Contiguous handles or indices.
template <class Range>
concept entity_span = std::is_convertible_v<const Range&, std::span<const entity>> ||
                      std::is_convertible_v<const Range&, std::span<const index>>;

template <class Schema>
class access {
public:
    RECS_INLINE explicit access(scene_core<Schema> scene) : scene_{scene} {}

    template <class C>
    [[nodiscard]] RECS_INLINE bool has(const char* call, index i) const {
        check<C>(call, i);
        return is_present(scene_.tables(), id_of<Schema, C>(), slot_of(i));
    }

    template <class C>
    [[nodiscard]] RECS_INLINE bool has(const char*, entity e) const {
        return slots{scene_.tables()}.is_current(e) &&
               is_present(scene_.tables(), id_of<Schema, C>(), slot_of(e));
    }

    template <class T, class Target>
    [[nodiscard]] RECS_INLINE T& get([[maybe_unused]] Target target) const {
        if constexpr (is_resource_of<Schema, std::remove_const_t<T>>) {
            reached_holders{scene_}.note_whole(list<T>{});
            return scene_.template resource<std::remove_const_t<T>>();
        } else if constexpr (std::is_same_v<Target, index> &&
                             !scene_core<Schema>::rows[id_of<Schema, T>()].is_fresh()) {
            check<T>("get", target);
            const column values{scene_.tables(), id_of<Schema, T>()};
            std::is_const_v<T> || tag_type<T> ? values.touch(slot_of(target))
                                              : values.expose(slot_of(target));
            return reference<T>(slot_of(target));
        } else {
            if (!has<T>("get", target)) [[unlikely]] {
                return storage_policy::at<T>(absent_value(scene_, id_of<Schema, T>(), target), 0);
            }
            return reference<T>(slot_of(target));
        }
    }

    template <class C, class Target>
    [[nodiscard]] RECS_INLINE C* try_get(Target target) const {
        return has<C>("try_get", target) ? __builtin_addressof(reference<C>(slot_of(target))) : nullptr;
    }

    // The changes return false for a stale handle, and for a link that is refused.
    template <class... Cs, class Target>
    RECS_INLINE bool set(Target target) const {
        return may_change<Cs...>("set", target) && (accepts<Cs>(target, nullptr) && ...) &&
               (slot_flips{scene_}.template set<std::remove_const_t<Cs>>(slot_of(target)), ..., true);
    }

    template <class Target, class Value>
    RECS_INLINE bool set_value(Target target, Value&& value) const {
        using type = std::remove_cvref_t<Value>;
        if (!may_change<type>("set", target) || !accepts<type>(target, __builtin_addressof(value))) {
            return false;
        }
        reached_holders{scene_}.template note_values<type>(target);
        slot_flips{scene_}.set_value(slot_of(target), std::forward<Value>(value));
        return true;
    }

    template <class... Cs, class Target>
    RECS_INLINE bool reset(Target target) const {
        return may_change<Cs...>("reset", target) &&
               (slot_flips{scene_}.template reset<id_of<Schema, Cs>()>(slot_of(target)), ..., true);
    }

    RECS_INLINE void check_outside_hook([[maybe_unused]] const char* call) const {
        if constexpr (RECS_CHECKS && (scene_core<Schema>::has_hooks || scene_core<Schema>::has_load_hooks)) {
            if (scene_.state().in_hook) {
                fail("recs: %s(): called inside a hook, which cannot change presence", call);
            }
        }
    }

private:
    template <class C, class Target>
    [[nodiscard]] RECS_INLINE bool accepts([[maybe_unused]] Target target,
                                           [[maybe_unused]] const void* value) const {
        if constexpr (is_link_of<Schema, C>) {
            return can_set(scene_.tables(), id_of<Schema, C>(), slot_of(target), value);
        } else {
            return true;
        }
    }

    template <class C>
    [[nodiscard]] RECS_INLINE C& reference(std::size_t slot) const {
        static_assert(std::is_const_v<C> || !is_link_of<Schema, C>,
                      "recs: a call in a marked header, or before the generated one, cannot tell that this "
                      "is a link; write get<const L> or try_get<const L> there");
        loans{scene_}.template lend<C>(slot);
        reached_holders{scene_}.template note<C>(slot);
        return scene_.template value<C>(slot);
    }

    template <class Target>
    [[nodiscard]] RECS_INLINE std::size_t slot_of(Target target) const {
        return slots{scene_.tables()}.slot_of(target);
    }

    template <class C>
    RECS_INLINE void check(const char* call, index i) const {
        check_index(call, scene_core<Schema>::rows[id_of<Schema, C>()].name, i, scene_core<Schema>::capacity);
    }

    template <class C, class... Others>
    RECS_INLINE bool may_change(const char* call, index i) const {
        check_outside_hook(call);
        check<C>(call, i);
        return true;
    }

    template <class C, class... Others>
    RECS_INLINE bool may_change(const char* call, entity e) const {
        check_outside_hook(call);
        return slots{scene_.tables()}.alive(e);
    }

    // Checks in every build, or a stale handle would reach another entity's data.
    RECS_COLD static std::byte* absent_value(scene_core<Schema> scene, component_id c, entity e) {
        const scene_tables tables = scene.tables();
        if (e == null) {
            fail("recs: get<%s>(null): the handle is not alive", tables.row(c).name);
        }
        if (is_provisional(e)) {
            fail("recs: get<%s>: the handle is not alive; it is a provisional one, from a queued create",
                 tables.row(c).name);
        }
        if (!slots{tables}.alive(e)) {
            fail("recs: get<%s>(index %u, generation %u): the handle is not alive", tables.row(c).name,
                 e.index(), e.generation());
        }
        return absent_value(scene, c, e.index());
    }

    RECS_COLD static std::byte* absent_value(scene_core<Schema> scene, component_id c, index i) {
        const column values{scene.tables(), c};
        const std::size_t slot = slots{scene.tables()}.slot_of(i);
        if (scene.tables().is_managed(c)) {
            fail("recs: get<%s>(index %u): it is absent, and so has no value; use try_get or has",
                 scene.rows[c].name, i);
        }
        if (!scene.rows[c].is_fresh()) {
            values.touch_and_mark(slot / word_bits, bit_of(slot));
        } else if (scene.state().ticking || scene.state().in_hook) {
            // The slot may hold a system's `out`, or a value that is about to be set.
            values.policy().copy(values.placeholder(), values.default_value());
            return values.placeholder();
        } else {
            values.put_default(slot);
        }
        return values.policy().at(values.values(), slot);
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
