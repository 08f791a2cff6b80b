// Which slots hold a component. This file reads the bits, and presence_change.h alone changes them.
//
//   regions   1 0 0 ...        a bit for each chunk
//   chunks    0 1 0 1 ...      a bit for each word
//   words     ... 0 1 1 0 ...  a bit for each slot
//
// Invariant: a bit is set exactly when the word below it is not zero. Each chunk also has a mask of
// the components that occur in it, so that work on one slot never looks at the whole schema.
//
// Threads own whole chunks. Only the top level and its bound are shared, and accessed atomically.
#pragma once

#include <cstddef>

#include "recs/detail/base/bits.h"
#include "recs/detail/base/pages.h"
#include "recs/detail/base/shared_access.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

template <class Word>
struct bit_levels {
    Word* regions;
    Word* chunks;
    Word* words;
};

RECS_INLINE bit_levels<word> levels_at(scene_tables tables, std::uint64_t offset) {
    word* const regions = tables.at<word>(offset);
    word* const chunks = regions + tables.layout->regions;
    return {regions, chunks, chunks + tables.layout->chunks};
}

RECS_INLINE bit_levels<word> writable_presence(scene_tables tables, component_id c) {
    return levels_at(tables, tables.layout->presence + c * tables.layout->presence_stride);
}

RECS_INLINE bit_levels<const word> presence(scene_tables tables, component_id c) {
    const bit_levels<word> levels = writable_presence(tables, c);
    return {levels.regions, levels.chunks, levels.words};
}

// presence().words, in one step for the sake of debug builds.
RECS_INLINE const word* presence_words(const scene_tables& tables, component_id c) {
    const scene_layout& layout = *tables.layout;
    const void* const levels = tables.base + (layout.presence + c * layout.presence_stride);
    return static_cast<const word*>(levels) + layout.regions + layout.chunks;
}

RECS_INLINE bool is_present(scene_tables tables, component_id c, std::size_t slot) {
    return test_bit(presence_words(tables, c), slot);
}

RECS_INLINE index present_count(scene_tables tables, component_id c) {
    return static_cast<index>(tables.flip_counts()[c].sets - tables.flip_counts()[c].resets);
}

RECS_INLINE word* types_in_chunk(scene_tables tables, std::size_t chunk) {
    return tables.at<word>(tables.layout->chunk_types) + chunk * tables.layout->type_words;
}

RECS_INLINE word& region_bound(scene_tables tables) {
    return tables.at<slot_totals>(tables.layout->totals)->region_bound;
}

RECS_INLINE void raise_region_bound(scene_tables tables, word region) {
    if ((region & ~load_shared(region_bound(tables))) != 0) {
        set_shared(region_bound(tables), region);
    }
}

// No component is present from this chunk on. It spares a small scene the scan of a large capacity.
RECS_INLINE std::size_t end_of_held_chunks(scene_tables tables) {
    const auto end = static_cast<std::size_t>(load_shared(region_bound(tables)) + 1) * word_bits;
    return tables.layout->regions > 1 && end < tables.layout->chunks ? end : tables.layout->chunks;
}

RECS_INLINE std::size_t end_of_held_regions(scene_tables tables) {
    return words_for(end_of_held_chunks(tables));
}

// Calls f(c) for the components in [first, last) that occur in the chunk, children before parents.
template <class F>
RECS_INLINE void for_each_type_in_chunk(scene_tables tables, std::size_t chunk, component_id first,
                                        component_id last, F&& f) {
    for (std::size_t t = words_for(last); t-- > first / word_bits;) {
        for (word types = types_in_chunk(tables, chunk)[t] & bits_between(first, last, t); types != 0;) {
            const std::size_t bit = highest(types);
            types ^= bit_of(bit);
            f(static_cast<component_id>(t * word_bits + bit));
        }
    }
}

// The slots of a word that hold any component.
inline word held_slots(scene_tables tables, std::size_t w) {
    word held = 0;
    for_each_type_in_chunk(tables, w / word_bits, 0, tables.layout->components,
                           [&](component_id c) { held |= presence(tables, c).words[w]; });
    return held;
}

// Calls f(w) for each word that is not zero, rising. `f` may clear the word that it is given.
template <class Word, class F>
void for_each_nonzero_word(scene_tables tables, bit_levels<Word> levels, F&& f) {
    for (std::size_t region = 0; region < end_of_held_regions(tables); ++region) {
        for_each_bit(levels.regions[region], region,
                     [&](std::size_t chunk) { for_each_bit(levels.chunks[chunk], chunk, f); });
    }
}

// Gives back the memory of the whole regions in which the component does not occur.
inline void shrink_presence(scene_tables tables, component_id c) {
    constexpr std::size_t region_bytes = region_words * sizeof(word);
    const bit_levels<word> levels = writable_presence(tables, c);
    const bool ever_lost = tables.flip_counts()[c].resets != 0;
    const std::size_t held_words = end_of_held_chunks(tables) * word_bits;
    const std::size_t whole_regions =
        ever_lost ? (held_words < tables.layout->words ? held_words : tables.layout->words) / region_words
                  : 0;
    // Each gap goes at once, because discarding touches the pages at its two ends.
    for (std::size_t first = 0, last = 0; first < whole_regions; first = ++last) {
        while (last < whole_regions && levels.regions[last] == 0) {
            ++last;
        }
        pages::zero_committed(levels.words + first * region_words, (last - first) * region_bytes);
    }
}

}  // namespace recs::detail
