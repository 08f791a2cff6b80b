// Occupancy is what follows from the created bits and the presence bits: the uncreated slots, the number
// in use, and placement's summaries. Each call keeps it up to date, and after the whole scene has been
// replaced it is worked out again here.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/storage/history.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

// Adds the chunk's slots to the totals. It writes only what differs, so that a table
// which is all zero keeps taking no memory.
inline void rebuild_chunk_occupancy(scene_tables tables, std::size_t chunk) {
    const placement places{tables};
    const std::size_t first = chunk * word_bits;
    const std::size_t words = words_in_chunk(tables, chunk);
    word held[word_bits] = {};
    for_each_type_in_chunk(tables, chunk, 0, tables.layout->components, [&](component_id c) {
        const word* const present = presence(tables, c).words + first;
        for (std::size_t i = 0; i < words; ++i) {
            held[i] |= present[i];
        }
    });

    const word* const created = places.created() + first;
    word* const uncreated = places.uncreated() + first;
    word* const spent = slots{tables}.spent() + first;
    word occupied = 0;
    word full = 0;
    std::size_t in_use = 0;
    slot_totals& totals = slots{tables}.totals();
    for (std::size_t i = 0; i < words; ++i) {
        const word now_uncreated = held[i] & ~created[i];
        const word now_spent = (spent[i] | held[i]) & ~created[i];
        if (now_uncreated != uncreated[i] || now_spent != spent[i]) {
            uncreated[i] = now_uncreated;
            spent[i] = now_spent;
        }
        if (now_uncreated != 0) {
            totals.uncreated += population(now_uncreated);
        }
        if (const word used = created[i] | held[i]; used == all_bits) {
            full |= bit_of(i);
            in_use += word_bits;
        } else if (used != 0) {
            occupied |= bit_of(i);
            full |= places.free(first + i) == 0 ? bit_of(i) : 0;
            in_use += population(used);
        }
    }
    places.update_chunk_summaries(chunk, occupied | full, full);
    totals.in_use += in_use;
}

// Nothing may be pending.
inline void rebuild_occupancy(scene_tables tables) {
    slots{tables}.totals().in_use = slots{tables}.totals().uncreated = 0;
    for_each_chunk_with_history(tables, [&](std::size_t chunk) { rebuild_chunk_occupancy(tables, chunk); });
}

// For a restore or a load. One that runs out of memory part-way leaves a mixture of two states, and
// this keeps even that a scene that can be used, though without its links.
template <class F>
void replace_state(scene_tables tables, F&& replace) {
    slots{tables}.settle();
    RECS_TRY {
        replace();
    }
    RECS_CATCH_ALL {
        for_each_link(tables, [&](link_table link) {
            const component_id c = link.row().component;
            for_each_nonzero_word(tables, presence(tables, c),
                                  [&](std::size_t w) { assign_presence(tables, c, w, 0); });
            link.clear();
        });
        rebuild_occupancy(tables);
        RECS_RETHROW;
    }
}

}  // namespace recs::detail
