// What each chunk has ever held, so that work on the whole scene can skip the rest of the capacity.
// A flag is never cleared.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/storage/layout.h"

namespace recs::detail {

enum history_flags : std::uint8_t { had_slots = 1, had_generations = 2, had_data = 4 };

// By chunk.
inline std::uint8_t* chunk_history(scene_tables tables) {
    return tables.at<std::uint8_t>(tables.layout->chunk_history);
}

// Only the last chunk can be short.
inline std::size_t words_in_chunk(scene_tables tables, std::size_t chunk) {
    const std::size_t left = tables.layout->words - chunk * word_bits;
    return left < word_bits ? left : word_bits;
}

// The first chunk from `chunk` on that ever held anything, or the number of chunks.
inline std::size_t next_with_history(scene_tables tables, std::size_t chunk) {
    const std::uint8_t* const history = chunk_history(tables);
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

}  // namespace recs::detail
