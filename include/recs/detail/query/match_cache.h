// What is known about a system's matches, for as long as none of its components flips. With it an
// idle system costs one comparison, and a scattered one walks a list instead of the bitsets.
//
// A list is the quickest way through scattered matches. On a half match, a masked loop over each word
// is over ten times slower, with GCC, which leaves it scalar, and with Clang, which vectorises it.
//
// The pattern depends on the presence bits alone, never on when it was worked out. It chooses between
// loops that may round floats differently, and a restored scene must choose the same.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/buffer.h"
#include "recs/detail/query/bit_indices.h"
#include "recs/detail/query/query.h"

namespace recs::detail {

RECS_PER_LIBRARY inline constexpr index end_of_list = ~index{0};

class match_cache {
public:
    // How the matches lie. `listed` is scattered, with the list made.
    enum class pattern : std::uint8_t { none, dense, scattered, listed };

    template <class Query>
    RECS_INLINE pattern classify(const Query& matches) {
        const std::uint64_t version = matches.version();
        if (version != version_) {
            pattern_ = sample(matches);
            version_ = version;
        }
        return pattern_;
    }

    // After classify(): lists scattered matches. False when they prove dense after all.
    template <class Query>
    RECS_INLINE bool try_list(const Query& matches) {
        if (pattern_ == pattern::scattered) {
            pattern_ = collect(matches, true) ? pattern::listed : pattern::dense;
        }
        return pattern_ != pattern::dense;
    }

    // For a system that never uses classify().
    template <class Query>
    void list_all(const Query& matches) {
        if (matches.version() != version_) {
            collect(matches, false);
            version_ = matches.version();
        }
    }

    // The same where the caller has an order of its own. for_each(f) calls f(slot).
    template <class ForEach>
    void list_in_order(ForEach for_each) {
        forget();
        list_.clear();
        for_each([&](std::size_t slot) { *list_.extend(1) = static_cast<index>(slot); });
        *list_.extend(1) = end_of_list;
    }

    // Closed by end_of_list, and rising unless it is the caller's order.
    [[nodiscard]] const buffer<index>& list() const { return list_; }

    // Whether the list has at least one in sixteen of the slots between its ends.
    [[nodiscard]] bool is_thick() const {
        const std::size_t count = list_.size() - 1;
        return count != 0 && (list_[count - 1] - list_[0]) / 16 < count;
    }

    // The first entry from `slot` on.
    [[nodiscard]] const index* first_from(std::size_t slot) const {
        const index* first = list_.data();
        for (std::size_t length = slot == 0 ? 0 : list_.size(); length != 0;) {
            const std::size_t half = length / 2;
            const bool beyond = first[half] < slot;
            first += beyond ? half + 1 : 0;
            length = beyond ? length - half - 1 : half;
        }
        return first;
    }

    void forget() { version_ = no_version; }

    void shrink() {
        forget();
        list_.release();
    }

private:
    // The first words that have a match stand for the rest, so that a system whose components flip
    // every tick does not scan the bitsets twice.
    static constexpr std::size_t sampled_words = 16;
    // A list pays up to about half-full words, and this leaves a random half a margin.
    static constexpr std::size_t most_scattered_matches = 40;
    // What a full word counts as. It would be a vector loop, which is several times quicker than a list.
    static constexpr std::size_t full_word_weight = 4 * word_bits;
    static constexpr std::uint64_t no_version = ~std::uint64_t{0};

    // Of the words that have a match.
    struct density {
        std::size_t words = 0;
        std::size_t weight = 0;

        void add(std::size_t matches) {
            ++words;
            weight += matches == word_bits ? full_word_weight : matches;
        }

        // As if the weight were spread over that many words.
        [[nodiscard]] bool is_scattered_over(std::size_t word_count) const {
            return weight <= most_scattered_matches * word_count;
        }
    };

    template <class Query>
    RECS_NOINLINE static pattern sample(Query matches) {
        density seen;
        matches.for_each_word(0, [&](std::size_t, word bits) {
            seen.add(population(bits));
            return seen.words < sampled_words && seen.is_scattered_over(sampled_words);
        });
        return seen.words == 0                      ? pattern::none
               : seen.is_scattered_over(seen.words) ? pattern::scattered
                                                    : pattern::dense;
    }

    template <class Query>
    RECS_NOINLINE bool collect(Query matches, bool only_scattered) {
        list_.clear();
        density seen;
        bool complete = true;
        matches.for_each_word(0, [&](std::size_t w, word bits) {
            const std::size_t found = write_indices(bits, w, list_.extend(word_bits));
            list_.drop(word_bits - found);
            seen.add(found);
            complete = !only_scattered || seen.is_scattered_over(seen.words + sampled_words);
            return complete;
        });
        *list_.extend(1) = end_of_list;
        return complete;
    }

    std::uint64_t version_ = no_version;
    pattern pattern_ = pattern::none;
    buffer<index> list_;
};

}  // namespace recs::detail
