// Replaces a scene's presence and slots a word at a time, without cascades or hooks.
// The slots must be settled first, and a word's presence is assigned before its slots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/storage/slots.h"

namespace recs::detail {

inline std::size_t words_in_chunk(scene_tables tables, std::size_t chunk) {
    const std::size_t left = tables.layout->words - chunk * word_bits;
    return left < word_bits ? left : word_bits;
}

// The first chunk from `chunk` on that ever held anything, or the number of chunks.
inline std::size_t next_with_history(scene_tables tables, std::size_t chunk) {
    const std::uint8_t* const history = placement{tables}.history();
    for (word eight = 0; chunk < tables.layout->chunks && history[chunk] == 0;) {
        const bool has_eight = chunk + sizeof eight <= tables.layout->chunks;
        if (has_eight) {
            std::memcpy(&eight, history + chunk, sizeof eight);
        }
        chunk += has_eight && eight == 0 ? sizeof eight : 1;
    }
    return chunk;
}

template <class F>
void for_each_chunk_with_history(scene_tables tables, F&& f) {
    for (std::size_t chunk = 0; (chunk = next_with_history(tables, chunk)) != tables.layout->chunks;
         ++chunk) {
        f(chunk);
    }
}

template <class F>
void for_each_word_with_history(scene_tables tables, F&& f) {
    for_each_chunk_with_history(
        tables, [&](std::size_t chunk) { for_each_bit(bits_within(tables.layout->words, chunk), chunk, f); });
}

// The first touched block in [first, last), or `last`. It looks only into chunks that have a history.
inline std::size_t next_touched(scene_tables tables, column values, std::size_t first, std::size_t last) {
    while (first < last) {
        const std::size_t chunk = values.first_slot(first) / chunk_slots;
        if (placement{tables}.history()[chunk] == 0) {
            first = next_with_history(tables, chunk) * chunk_slots / values.first_slot(1);
        } else if (values.touched()[first]) {
            return first;
        } else {
            ++first;
        }
    }
    return last;
}

// The slots of a word whose generation is not zero.
inline word reused_slots(scene_tables tables, std::size_t w) {
    if ((placement{tables}.history()[w / word_bits] & had_generations) == 0) {
        return 0;
    }
    const std::uint32_t* const generations = slots{tables}.generations() + w * word_bits;
    std::uint32_t any = 0;
    for (std::size_t i = 0; i < word_bits; ++i) {
        any |= generations[i];
    }
    word reused = 0;
    for (std::size_t i = 0; any != 0 && i < word_bits; ++i) {
        reused |= word{generations[i] != 0} << i;
    }
    return reused;
}

// Counts in the flip_counts, so every match cache notices.
RECS_INLINE void assign_presence(scene_tables tables, component_id c, std::size_t w, word wanted) {
    const word present = presence(tables, c).words[w];
    if (const word added = wanted & ~present; added != 0) {
        add_bits(tables, c, w, added);
        tables.flip_counts()[c].sets += population(added);
    }
    if (const word removed = present & ~wanted; removed != 0) {
        remove_bits(tables, c, w, removed);
        tables.flip_counts()[c].resets += population(removed);
    }
}

// What a word's slots remember, apart from their generations and what follows from presence.
struct slot_word {
    word created = 0;
    word spent = 0;
    std::uint8_t owner = 0;
};

// `held` is the slots of the word that hold any component.
RECS_INLINE void assign_slots(scene_tables tables, std::size_t w, const slot_word& wanted, word held) {
    const slots all{tables};
    const placement places{tables};
    const word used_before = places.used(w);
    places.created()[w] = wanted.created;
    places.implicit()[w] = held & ~wanted.created;
    all.spent()[w] = (wanted.spent | places.implicit()[w]) & ~wanted.created;
    if (places.owners()[w] != wanted.owner) {
        places.set_owner(w, wanted.owner);
    }
    if (places.used(w) != used_before) {
        all.totals().in_use += population(places.used(w));
        all.totals().in_use -= population(used_before);
        if (used_before == 0 || places.used(w) == 0) {
            placement::update_summaries(tables, w);
        } else {
            places.update_room(w);
        }
    }
}

// For a word whose slots are already assigned. `bits` is not zero.
inline void add_presence(scene_tables tables, component_id c, std::size_t w, word bits) {
    const placement places{tables};
    column{tables, c}.touch(w * word_bits);
    assign_presence(tables, c, w, presence(tables, c).words[w] | bits);
    if ((bits & ~places.used(w)) != 0) {
        assign_slots(tables, w, {places.created()[w], slots{tables}.spent()[w], places.owners()[w]},
                     places.used(w) | bits);
    }
}

}  // namespace recs::detail
