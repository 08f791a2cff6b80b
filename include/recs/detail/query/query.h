// The slots that hold every required component and no rejected one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "recs/detail/storage/presence.h"

namespace recs::detail {

template <std::size_t Required, std::size_t Rejected>
struct query {
    scene_tables tables;
    std::array<component_id, Required> required;
    std::array<component_id, Rejected> rejected;

    [[nodiscard]] RECS_INLINE word matches(std::size_t w) const {
        word bits = Required == 0 ? bits_within(tables.layout->capacity, w) : all_bits;
        RECS_UNROLL
        for (std::size_t i = 0; i != Required; ++i) {
            bits &= presence(tables, required[i]).words[w];
        }
        RECS_UNROLL
        for (std::size_t i = 0; i != Rejected; ++i) {
            bits &= ~presence(tables, rejected[i]).words[w];
        }
        return bits;
    }

    // The words of a chunk that may hold a match.
    [[nodiscard]] RECS_INLINE word candidate_words(std::size_t chunk) const {
        word bits = Required == 0 ? bits_within(tables.layout->words, chunk) : all_bits;
        RECS_UNROLL
        for (std::size_t i = 0; i != Required; ++i) {
            bits &= presence(tables, required[i]).chunks[chunk];
        }
        return bits;
    }

    // The chunks of a region that may hold a match.
    [[nodiscard]] RECS_INLINE word candidate_chunks(std::size_t region) const {
        word bits = Required == 0 ? bits_within(tables.layout->chunks, region) : all_bits;
        RECS_UNROLL
        for (std::size_t i = 0; i != Required; ++i) {
            bits &= load_shared(presence(tables, required[i]).regions[region]);
        }
        return bits;
    }

    // Differs from its last value whenever the matches do.
    [[nodiscard]] RECS_INLINE std::uint64_t version() const {
        const flip_count* const flip_counts = tables.flip_counts();
        std::uint64_t flips = 0;
        RECS_UNROLL
        for (std::size_t i = 0; i != Required; ++i) {
            flips += flip_counts[required[i]].sets + flip_counts[required[i]].resets;
        }
        RECS_UNROLL
        for (std::size_t i = 0; i != Rejected; ++i) {
            flips += flip_counts[rejected[i]].sets + flip_counts[rejected[i]].resets;
        }
        return flips;
    }

    [[nodiscard]] RECS_INLINE bool contains(std::size_t slot) const {
        return (matches(slot / word_bits) & bit_of(slot)) != 0;
    }

    // Calls f(w, matches) for each word from `first` on that has any, until f returns false.
    template <class F>
    RECS_INLINE void for_each_word(std::size_t first, F&& f) const {
        const std::size_t first_chunk = first / word_bits;
        for (std::size_t region = first_chunk / word_bits; region < tables.layout->regions; ++region) {
            word chunks = candidate_chunks(region);
            chunks &= region == first_chunk / word_bits ? bits_from(first_chunk) : all_bits;
            for (; chunks != 0; chunks &= chunks - 1) {
                const std::size_t chunk = region * word_bits + lowest(chunks);
                word words = candidate_words(chunk) & (chunk == first_chunk ? bits_from(first) : all_bits);
                for (; words != 0; words &= words - 1) {
                    const std::size_t w = chunk * word_bits + lowest(words);
                    const word bits = matches(w);
                    if (bits != 0 && !f(w, bits)) {
                        return;
                    }
                }
            }
        }
    }

    // The first word from `w` on that has a match, or nowhere.
    [[nodiscard]] RECS_INLINE std::size_t next_word(std::size_t w) const {
        return w < tables.layout->words && matches(w) != 0 ? w : search(*this, w);
    }

    [[nodiscard]] RECS_NOINLINE index count() const {
        if constexpr (Required == 1 && Rejected == 0) {
            return present_count(tables, required[0]);
        } else {
            std::size_t total = 0;
            for_each_word(0, [&](std::size_t, word bits) {
                total += population(bits);
                return true;
            });
            return static_cast<index>(total);
        }
    }

private:
    // Takes a copy, so that the caller's query stays in registers.
    RECS_NOINLINE static std::size_t search(query self, std::size_t first) {
        std::size_t found = nowhere;
        self.for_each_word(first, [&](std::size_t w, word) {
            found = w;
            return false;
        });
        return found;
    }
};

}  // namespace recs::detail
