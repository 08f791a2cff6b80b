// Where code outside systems can have put a provisional handle of defer(), so that applying its commands need
// not search the whole scene. That is wherever it has had a handle-holding value to write: a component since
// the last run began, and a resource ever, since a reference to one is often kept.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/scene/core.h"

namespace recs::detail {

template <class Schema>
class reached_holders {
public:
    RECS_INLINE explicit reached_holders(scene_core<Schema> scene) : scene_{scene} {}

    // A resource, or all of a component. A const type is never noted, here or below.
    template <class... Ts>
    RECS_INLINE void note_whole(list<Ts...>) const {
        (note_whole<std::remove_pointer_t<Ts>>(), ...);
    }

    // It goes by index, which a move does not change, and keeps only the word.
    template <class C>
    RECS_INLINE void note([[maybe_unused]] std::size_t slot) const {
        if constexpr (is_holder<C>) {
            record_of<C>().mark_only_word(order{scene_.tables()}.index_of(slot) / word_bits);
        }
    }

    // A value that is handed in can hold such a handle only while there is one.
    template <class... Cs, class Target>
    RECS_INLINE Target note_values(Target target) const {
        if constexpr ((is_holder<Cs> || ...)) {
            if (!scene_.state().deferred.provisionals.empty()) [[unlikely]] {
                if constexpr (std::is_same_v<Target, entity>) {
                    if (target != null) {
                        note_values<Cs...>(target.index());
                    }
                } else {
                    (note<Cs>(order{scene_.tables()}.slot_of(target)), ...);
                }
            }
        }
        return target;
    }

    template <class T>
    [[nodiscard]] bool has_whole() const {
        return scene_.state().reached_whole[place_in<T>(holders{})];
    }

    // Calls f(slot) for those that were noted one by one, and their neighbours.
    template <class C, class F>
    void for_each_slot(F&& f) const {
        for_each_nonzero_word(scene_.tables(), record_of<C>().levels(), [&](std::size_t w) {
            for_each_bit(bits_within(scene_core<Schema>::capacity, w), w,
                         [&](std::size_t i) { f(order{scene_.tables()}.slot_of(static_cast<index>(i))); });
        });
    }

    RECS_INLINE void begin_run() const {
        for_each_type(holders{}, [&]<class T>(std::type_identity<T>) {
            if constexpr (is_component_of<Schema, T>) {
                if (scene_.state().deferred.provisionals.empty()) {
                    scene_.state().reached_whole[place_in<T>(holders{})] = false;
                    record_of<T>().clear();
                }
            }
        });
    }

private:
    using holders = typename schema_extras<Schema>::handle_holders;

    template <class T>
    static constexpr bool is_holder = place_in<T>(holders{}) != holders::size;

    template <class T>
    RECS_INLINE void note_whole() const {
        if constexpr (is_holder<T>) {
            scene_.state().reached_whole[place_in<T>(holders{})] = true;
        }
    }

    template <class C>
    [[nodiscard]] RECS_INLINE record record_of() const {
        return record::after_watches(scene_.tables(),
                                     schema_extras<Schema>::readers.size() + place_in<C>(holders{}));
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
