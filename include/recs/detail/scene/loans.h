// How a write becomes a change, for a component that some system takes recs::changed of.
//
// Where the runtime makes the write or calls the writer, it keeps the old value and compares at once. Where
// it hands out a reference, through `get` or a view, the old value waits in a list of *loans*, which are
// settled before a watcher can run. Loans go by index, so that they outlast the moves of a packed scene.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/base/object_list.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/lookup.h"
#include "recs/detail/storage/order.h"
#include "recs/detail/storage/records.h"

namespace recs::detail {

// Made from a value, and has differs_from(value). Defined in persist/old_value.h, which only the generated
// headers that need it include.
template <class C, unsigned Flags>
class old_value;

template <class Schema, class C>
using old_value_of = old_value<C, schema<Schema>::storage[id_of<Schema, C>()].flags&(opaque | uncopyable)>;

template <class Schema, class C>
RECS_INLINE void note_change(scene_core<Schema> scene, std::size_t w, word bits) {
    note_for_watches(scene.tables(), id_of<Schema, C>(), watch::changed, w, bits);
}

// Calls write(), which may change the slot's C or remove it. One that throws counts as a change.
template <class C, class Schema, class Write>
RECS_INLINE void noting_change([[maybe_unused]] scene_core<Schema> scene, [[maybe_unused]] std::size_t slot,
                               Write&& write) {
    if constexpr (!is_compared<Schema, C>) {
        write();
    } else {
        const auto is_held = [&] { return is_present(scene.tables(), id_of<Schema, C>(), slot); };
        const C& value = scene.template value<C>(slot);
        const old_value_of<Schema, C> before{is_held() ? __builtin_addressof(value) : nullptr};
        RECS_TRY {
            write();
        }
        RECS_CATCH_ALL {
            note_change<Schema, C>(scene, slot / word_bits, bit_of(slot));
            RECS_RETHROW;
        }
        if (is_held() && before.differs_from(value)) {
            note_change<Schema, C>(scene, slot / word_bits, bit_of(slot));
        }
    }
}

template <class Schema>
class loans {
public:
    RECS_INLINE explicit loans(scene_core<Schema> scene) : scene_{scene} {}

    // Before a mutable reference to the slot's C is handed out.
    template <class C>
    RECS_INLINE void lend([[maybe_unused]] std::size_t slot) const {
        if constexpr (is_compared<Schema, C>) {
            const index i = order{scene_.tables()}.index_of(slot);
            if (!test_bit(lent<C>().levels().words, i) &&
                is_present(scene_.tables(), id_of<Schema, C>(), slot)) {
                list_of<C>().template add<loan<C>>(i, __builtin_addressof(scene_.template value<C>(slot)));
                lent<C>().mark(i / word_bits, bit_of(i));
            }
        }
    }

    // Notes the changes, and ends the loans.
    RECS_INLINE void settle() const {
        for_each_compared([&]<class C>(std::type_identity<C>) { settle<C>(); });
    }

    template <class C>
    RECS_INLINE void settle() const {
        if constexpr (is_compared<Schema, C>) {
            if (!list_of<C>().empty()) {
                settle_some<C>(scene_);
            }
        }
    }

    // Calls f(component, slot) for what settle() would note.
    template <class F>
    void for_each_change(F&& f) const {
        for_each_compared([&]<class C>(std::type_identity<C>) {
            for_each_change_of<C>([&](std::size_t slot) { f(id_of<Schema, C>(), slot); });
        });
    }

    // After a restore or a load. The references may still be written, but what they refer to is new.
    void renew() const {
        for_each_compared([&]<class C>(std::type_identity<C>) {
            object_list earlier;
            earlier.swap(list_of<C>());
            earlier.rebind<loan<C>>();
            lent<C>().clear();
            for (const loan<C>& each : earlier.as<loan<C>>()) {
                lend<C>(order{scene_.tables()}.slot_of(each.lent_index));
            }
        });
    }

    void cancel() const {
        for_each_compared([&]<class C>(std::type_identity<C>) { end<C>(); });
    }

private:
    using types = typename schema_extras<Schema>::compared_types;

    template <class C>
    struct loan {
        loan(index i, const C* value) : lent_index{i}, before{value} {}

        index lent_index;
        old_value_of<Schema, C> before;
    };

    template <class F>
    static RECS_INLINE void for_each_compared([[maybe_unused]] F&& f) {
        for_each_type(types{}, [&]<class C>([[maybe_unused]] std::type_identity<C> type) {
            if constexpr (is_compared<Schema, C>) {
                f(type);
            }
        });
    }

    template <class C>
    [[nodiscard]] RECS_INLINE object_list& list_of() const {
        return scene_.state().loan_lists[place_in<C>(types{})];
    }

    template <class C>
    [[nodiscard]] RECS_INLINE record lent() const {
        return record::of_loans(scene_.tables(), id_of<Schema, C>());
    }

    template <class C, class F>
    void for_each_change_of(F&& f) const {
        for (const loan<C>& each : list_of<C>().template as<loan<C>>()) {
            const std::size_t slot = order{scene_.tables()}.slot_of(each.lent_index);
            if (is_present(scene_.tables(), id_of<Schema, C>(), slot) &&
                each.before.differs_from(scene_.template value<C>(slot))) {
                f(slot);
            }
        }
    }

    template <class C>
    void end() const {
        list_of<C>().template rebind<loan<C>>();
        list_of<C>().clear();
        lent<C>().clear();
    }

    template <class C>
    RECS_NOINLINE static void settle_some(scene_core<Schema> scene) {
        const loans self{scene};
        self.for_each_change_of<C>(
            [&](std::size_t slot) { note_change<Schema, C>(scene, slot / word_bits, bit_of(slot)); });
        self.end<C>();
    }

    scene_core<Schema> scene_;
};

}  // namespace recs::detail
