// What each chunk has ever held, so that work on the whole scene can skip the rest of the capacity.
// A flag is never cleared.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/shared_access.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

enum history_flags : std::uint8_t { had_slots = 1, had_generations = 2, had_data = 4, had_moves = 8 };

// By chunk.
inline const std::uint8_t* chunk_history(scene_tables tables) {
    return tables.at<std::uint8_t>(tables.layout->chunk_history);
}

// A bit for each region that has a chunk with a history.
inline word* region_history(scene_tables tables) {
    return tables.at<word>(tables.layout->region_history);
}

// Threads that meet in one chunk must all add the same flags.
RECS_INLINE void add_history(scene_tables tables, std::size_t chunk, unsigned flags) {
    std::uint8_t& history = tables.at<std::uint8_t>(tables.layout->chunk_history)[chunk];
    const std::uint8_t before = load_shared(history);
    if (before == 0) [[unlikely]] {
        const std::size_t region = chunk / word_bits;
        set_shared(region_history(tables)[region / word_bits], bit_of(region));
    }
    store_shared(history, static_cast<std::uint8_t>(before | flags));
}

// Only the last chunk can be short.
inline std::size_t words_in_chunk(scene_tables tables, std::size_t chunk) {
    const std::size_t left = tables.layout->words - chunk * word_bits;
    return left < word_bits ? left : word_bits;
}

// The first chunk from `chunk` on that ever held anything, or the number of chunks.
inline std::size_t next_with_history(scene_tables tables, std::size_t chunk) {
    while (chunk < tables.layout->chunks) {
        const std::size_t region = chunk / word_bits;
        const word from_here = region_history(tables)[region / word_bits] >> region % word_bits;
        if ((from_here & 1U) == 0) {
            chunk =
                (region + (from_here != 0 ? lowest(from_here) : word_bits - region % word_bits)) * word_bits;
        } else if (chunk_history(tables)[chunk] == 0) {
            ++chunk;
        } else {
            return chunk;
        }
    }
    return tables.layout->chunks;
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

}  // namespace recs::detail
