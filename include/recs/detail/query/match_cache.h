// What is known about a system's matches, for as long as none of its components flips. With it an
// idle system costs one comparison, and a scattered one walks a list instead of the bitsets.
//
// Every verdict depends on the presence bits alone, never on when it was reached. Verdicts choose
// between loops that may round floats differently, and a restored scene must choose the same.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/buffer.h"
#include "recs/detail/query/query.h"

namespace recs::detail {

inline constexpr index end_of_list = ~index{0};

// For each byte, the positions of its set bits and how many there are.
struct byte_positions {
    index positions[256][8] = {};
    std::uint8_t counts[256] = {};

    constexpr byte_positions() {
        for (unsigned byte = 0; byte < 256; ++byte) {
            for (word bits = byte; bits != 0; bits &= bits - 1) {
                positions[byte][counts[byte]++] = static_cast<index>(lowest(bits));
            }
        }
    }
};

// Writes the slots of word `w` and returns how many. It may scribble on up to 64 places, which
// spares it the mispredicted branch that ends a walk over the bits.
RECS_INLINE std::size_t decode(word bits, std::size_t w, index* slots) {
    static constexpr byte_positions table;
    constexpr std::size_t few = 6;
    const auto first = static_cast<index>(w * word_bits);
    const std::size_t count = population(bits);
    if (count <= few) {
        RECS_UNROLL
        for (std::size_t i = 0; i < few; ++i) {
            slots[i] = first + static_cast<index>(lowest(bits));
            bits &= bits - 1;
        }
        return count;
    }
    RECS_UNROLL
    for (index shift = 0; shift < word_bits; shift += 8) {
        const auto byte = static_cast<std::uint8_t>(bits >> shift);
        index eight[8];
        for (std::size_t i = 0; i < 8; ++i) {
            eight[i] = table.positions[byte][i] + first + shift;
        }
        std::memcpy(slots, eight, sizeof eight);
        slots += table.counts[byte];
    }
    return count;
}

class match_cache {
public:
    enum class verdict : std::uint8_t { none, dense, scattered, listed };

    template <class Query>
    RECS_INLINE verdict judge(const Query& matches) {
        const std::uint64_t version = matches.version();
        if (version != version_) {
            verdict_ = sample(matches);
            version_ = version;
        }
        return verdict_;
    }

    // After judge(): lists scattered matches. False when they prove dense after all.
    template <class Query>
    RECS_INLINE bool try_list(const Query& matches) {
        if (verdict_ == verdict::scattered) {
            verdict_ = collect(matches, true) ? verdict::listed : verdict::dense;
        }
        return verdict_ != verdict::dense;
    }

    // For a system that never uses judge().
    template <class Query>
    void list_all(const Query& matches) {
        if (matches.version() != version_) {
            collect(matches, false);
            version_ = matches.version();
        }
    }

    // Rising, and closed by end_of_list.
    [[nodiscard]] const buffer<index>& list() const { return list_; }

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

    // Must follow any change of presence that bypasses the flip_counts.
    void forget() { version_ = ~std::uint64_t{0}; }

    void shrink() {
        forget();
        list_.release();
    }

private:
    static constexpr std::size_t sampled_words = 16;

    // Weighs a list against the bitsets, word by word. A full word speaks loudly for the bitsets.
    struct density {
        std::size_t words = 0;
        std::size_t weight = 0;

        void add(std::size_t matches) {
            ++words;
            weight += matches == word_bits ? 4 * word_bits : matches;
        }

        [[nodiscard]] bool is_scattered_over(std::size_t span) const { return weight <= 40 * span; }
    };

    template <class Query>
    RECS_NOINLINE static verdict sample(Query matches) {
        density seen;
        matches.for_each_word(0, [&](std::size_t, word bits) {
            seen.add(population(bits));
            return seen.words < sampled_words && seen.is_scattered_over(sampled_words);
        });
        return seen.words == 0                      ? verdict::none
               : seen.is_scattered_over(seen.words) ? verdict::scattered
                                                    : verdict::dense;
    }

    template <class Query>
    RECS_NOINLINE bool collect(Query matches, bool only_scattered) {
        list_.clear();
        density seen;
        bool complete = true;
        matches.for_each_word(0, [&](std::size_t w, word bits) {
            const std::size_t found = decode(bits, w, list_.extend(word_bits));
            list_.drop(word_bits - found);
            seen.add(found);
            complete = !only_scattered || seen.is_scattered_over(seen.words + sampled_words);
            return complete;
        });
        *list_.extend(1) = end_of_list;
        return complete;
    }

    std::uint64_t version_ = ~std::uint64_t{0};
    verdict verdict_ = verdict::none;
    buffer<index> list_;
};

}  // namespace recs::detail
