// The slots that meet every term of a list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "recs/detail/query/terms.h"

namespace recs::detail {

// The position keeps two terms of one type apart.
template <std::size_t Position, class Term>
struct term_at {
    Term term;
};

template <class Positions, class... Terms>
struct basic_query;

template <std::size_t... Is, class... Terms>
struct basic_query<std::index_sequence<Is...>, Terms...> : term_at<Is, Terms>... {
    static constexpr bool needs_presence = (Terms::needs_presence || ...);

    scene_tables tables;

    [[nodiscard]] RECS_INLINE word matches(std::size_t w) const {
        return ((needs_presence ? all_bits : bits_within(tables.layout->capacity, w)) & ... &
                term_at<Is, Terms>::term.slots(tables)[w]);
    }

    template <class Term>
    using slots_of = decltype(std::declval<Term>().slots(scene_tables{}));

    // matches() with the bitsets already found, for a loop that asks often.
    struct match_words : term_at<Is, slots_of<Terms>>... {
        index capacity;

        RECS_ALWAYS_INLINE word operator[](std::size_t w) const {
            return ((needs_presence ? all_bits : bits_within(capacity, w)) & ... &
                    term_at<Is, slots_of<Terms>>::term[w]);
        }
    };

    [[nodiscard]] RECS_INLINE match_words bitsets() const {
        return {{term_at<Is, Terms>::term.slots(tables)}..., tables.layout->capacity};
    }

    // The words of a chunk that may hold a match.
    [[nodiscard]] RECS_INLINE word candidate_words(std::size_t chunk) const {
        return ((needs_presence ? all_bits : bits_within(tables.layout->words, chunk)) & ... &
                term_at<Is, Terms>::term.words(tables, chunk));
    }

    // The chunks of a region that may hold a match.
    [[nodiscard]] RECS_INLINE word candidate_chunks(std::size_t region) const {
        return ((needs_presence ? all_bits : bits_within(tables.layout->chunks, region)) & ... &
                term_at<Is, Terms>::term.chunks(tables, region));
    }

    // Differs from its last value whenever the matches do.
    [[nodiscard]] RECS_INLINE std::uint64_t version() const {
        return (std::uint64_t{0} + ... + term_at<Is, Terms>::term.version(tables));
    }

    [[nodiscard]] RECS_INLINE bool contains(std::size_t slot) const {
        return (matches(slot / word_bits) & bit_of(slot)) != 0;
    }

    // Calls f(w, matches) for each word from `first` on that has any, until f returns false.
    template <class F>
    RECS_INLINE void for_each_word(std::size_t first, F&& f) const {
        const std::size_t first_chunk = first / word_bits;
        const std::size_t regions = needs_presence ? end_of_held_regions(tables) : tables.layout->regions;
        for (std::size_t region = first_chunk / word_bits; region < regions; ++region) {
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
        if constexpr (sizeof...(Terms) == 1 && (std::is_same_v<Terms, required_term> && ...)) {
            return present_count(tables, term_at<Is, Terms>::term.component...);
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
    RECS_NOINLINE static std::size_t search(basic_query self, std::size_t first) {
        std::size_t found = nowhere;
        self.for_each_word(first, [&](std::size_t w, word) {
            found = w;
            return false;
        });
        return found;
    }
};

template <class... Terms>
using query = basic_query<std::index_sequence_for<Terms...>, Terms...>;

template <class... Terms>
RECS_INLINE query<Terms...> make_query(scene_tables tables, Terms... terms) {
    return {{terms}..., tables};
}

}  // namespace recs::detail
