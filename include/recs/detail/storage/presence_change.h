// gained() and lost(): the one place where a component turns present or absent.
//
// Whatever must know of a change listens here. A caller names only the listeners that it can do
// without, so a new one hears of every route. Both functions are inlined, and what a constant
// component does not need folds away.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/storage/column.h"
#include "recs/detail/storage/links.h"
#include "recs/detail/storage/presence.h"
#include "recs/detail/storage/records.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

enum listener : unsigned {
    // The levels above the word, and the column's block and leftover marks. Needless for a word that holds
    // the component both before and after.
    word_summaries = 1,
    // A slot that `create` did not give out is in use while it holds something. Needless for a
    // created slot, and where occupancy is rebuilt afterwards.
    slot_use = 2,
    // A packed scene watches how often each component comes and goes. It must not hear of a flip that only
    // follows from an entity beginning, ending or moving.
    packing_turnover = 4,
    // A managed component's value ends with its presence.
    lifetimes = 8,
    // Systems that take recs::added, changed or removed. They must not hear of a move, a restore or a load.
    watchers = 16,
    // A link's holder joins or leaves the ring of its target. A move keeps the rings, and a restore or a load
    // replaces them.
    link_rings = 32,
};

inline constexpr unsigned all_listeners = ~0U;

constexpr unsigned all_but(unsigned listeners) {
    return all_listeners & ~listeners;
}

// For all the components of a created slot at once.
inline constexpr unsigned of_whole_entity = all_but(slot_use | packing_turnover);

// Touching can fail, so it comes before any bit changes. The tables come in two halves, because GCC would
// otherwise store them as two words and stall to load them as one.
RECS_NOINLINE inline void mark_word_held(std::byte* base, const scene_layout* layout, component_id c,
                                         std::size_t w) {
    const scene_tables tables{base, layout};
    if (const column values{tables, c}; !values.is_large()) {
        values.touch_and_mark(w, all_bits);
    }
    const bit_levels<word> levels = writable_presence(tables, c);
    const std::size_t chunk = w / word_bits;
    if (levels.chunks[chunk] == 0) {
        set_shared(levels.regions[chunk / word_bits], bit_of(chunk));
        raise_region_bound(tables, chunk / word_bits);
        types_in_chunk(tables, chunk)[c / word_bits] |= bit_of(c);
    }
    levels.chunks[chunk] |= bit_of(w);
}

RECS_NOINLINE inline void mark_word_empty(scene_tables tables, component_id c, std::size_t w) {
    const bit_levels<word> levels = writable_presence(tables, c);
    const std::size_t chunk = w / word_bits;
    levels.chunks[chunk] &= ~bit_of(w);
    if (levels.chunks[chunk] == 0) {
        clear_shared(levels.regions[chunk / word_bits], bit_of(chunk));
        types_in_chunk(tables, chunk)[c / word_bits] &= ~bit_of(c);
    }
}

template <class Slots, class F>
RECS_INLINE void for_each_slot(Slots slots, F&& f) {
    if constexpr (std::is_same_v<Slots, one_slot>) {
        f(slots.slot);
    } else {
        for_each_bit(slots.bits, slots.w, f);
    }
}

// A child never occurs without its parent, so only a top-level component can change a slot's use.
template <unsigned Listeners, class Slots>
RECS_INLINE void tell_slots([[maybe_unused]] scene_tables tables, [[maybe_unused]] component_id c,
                            [[maybe_unused]] Slots changed) {
    if constexpr ((Listeners & slot_use) != 0) {
        if (tables.row(c).parent == no_parent) {
            slots{tables}.note_flips(changed);
        }
    }
}

// `added` is a slot_set or one_slot. It is not empty, and none of it holds `c`. `counts` is the scene's own,
// or a thread's. A managed component's values have been constructed, and a link's are in place.
template <unsigned Listeners = all_listeners, class Slots>
RECS_INLINE void gained(scene_tables tables, flip_count* counts, component_id c, Slots added) {
    if (const column values{tables, c}; values.is_large()) {
        values.touch_and_mark(added.w, added.bits);
    }
    word& present = writable_presence(tables, c).words[added.w];
    if constexpr ((Listeners & word_summaries) != 0) {
        if (present == 0) [[unlikely]] {
            mark_word_held(tables.base, tables.layout, c, added.w);
        }
    }
    tell_slots<Listeners>(tables, c, added);
    present |= added.bits;
    counts[c].sets += added.count;
    if constexpr ((Listeners & watchers) != 0) {
        note_for_watches(tables, c, watch::added, added.w, added.bits);
    }
    // It takes its figures from the counts, so that `set` and `reset` have no more to do.
    if ((Listeners & packing_turnover) == 0 && tables.layout->packed) {
        tables.packing_of(c).ignored.sets += added.count;
    }
    if ((Listeners & link_rings) != 0 && tables.is_link(c)) {
        for_each_slot(added,
                      [&](std::size_t slot) RECS_INLINE_LAMBDA { link_table::of(tables, c).attach(slot); });
    }
}

// `removed` is not empty, and all of it holds `c`.
template <unsigned Listeners = all_listeners, class Slots>
RECS_INLINE void lost(scene_tables tables, flip_count* counts, component_id c, Slots removed) {
    tell_slots<Listeners>(tables, c, removed);
    word& present = writable_presence(tables, c).words[removed.w];
    present ^= removed.bits;
    if constexpr ((Listeners & word_summaries) != 0) {
        if (present == 0) [[unlikely]] {
            mark_word_empty(tables, c, removed.w);
        }
    }
    counts[c].resets += removed.count;
    if constexpr ((Listeners & watchers) != 0) {
        note_for_watches(tables, c, watch::removed, removed.w, removed.bits);
    }
    if ((Listeners & packing_turnover) == 0 && tables.layout->packed) {
        tables.packing_of(c).ignored.resets += removed.count;
    }
    if ((Listeners & link_rings) != 0 && tables.is_link(c)) {
        for_each_slot(removed,
                      [&](std::size_t slot) RECS_INLINE_LAMBDA { link_table::of(tables, c).detach(slot); });
    }
    if ((Listeners & lifetimes) != 0 && tables.is_managed(c)) {
        for_each_slot(removed, [&](std::size_t slot) RECS_INLINE_LAMBDA { column{tables, c}.destroy(slot); });
    }
}

// Guards a managed value between its construction and gained(): it is destroyed if that never comes.
class pending_value {
public:
    RECS_INLINE pending_value(scene_tables tables, component_id c, std::size_t slot)
        : tables_{tables}, c_{c}, slot_{slot} {}
    pending_value(const pending_value&) = delete;
    pending_value& operator=(const pending_value&) = delete;

    RECS_INLINE ~pending_value() {
        if (!is_present(tables_, c_, slot_)) {
            column{tables_, c_}.destroy(slot_);
        }
    }

private:
    scene_tables tables_;
    component_id c_;
    std::size_t slot_;
};

// Replaces a word, with no cascade, for a restore or a load. Occupancy and the rings of links must be rebuilt
// afterwards.
RECS_INLINE void assign_presence(scene_tables tables, component_id c, std::size_t w, word wanted) {
    const word present = presence(tables, c).words[w];
    if (const word added = wanted & ~present; added != 0) {
        gained<all_but(slot_use | watchers | link_rings)>(tables, tables.flip_counts(), c,
                                                          slots_in(w, added));
    }
    if (const word removed = present & ~wanted; removed != 0) {
        lost<all_but(slot_use | watchers | link_rings)>(tables, tables.flip_counts(), c,
                                                        slots_in(w, removed));
    }
}

}  // namespace recs::detail
