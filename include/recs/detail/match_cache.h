// What is known about a system's matches, for as long as none of its components flips. With it an
// idle system costs one comparison, and a scattered one walks a list instead of the bitsets.
//
// Every verdict depends on the presence bits alone, never on when it was reached. Verdicts choose
// between loops that may round floats differently, and a restored scene must choose the same.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/buffer.h"
#include "recs/detail/query.h"

namespace recs::detail {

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

    // Rising, and closed by an index past any capacity.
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

    // Must follow any change of presence that bypasses the tallies.
    void forget() { version_ = ~std::uint64_t{0}; }

    void shrink() {
        forget();
        list_.release();
    }

private:
    static constexpr std::size_t scattered_per_word = 8;
    static constexpr std::size_t sampled_words = 16;

    template <class Query>
    RECS_NOINLINE static verdict sample(Query matches) {
        std::size_t words = 0;
        std::size_t found = 0;
        matches.for_each_word(0, [&](std::size_t, word bits) {
            found += population(bits);
            return ++words < sampled_words && found <= scattered_per_word * sampled_words;
        });
        return words == 0                            ? verdict::none
               : found <= scattered_per_word * words ? verdict::scattered
                                                     : verdict::dense;
    }

    template <class Query>
    RECS_NOINLINE bool collect(Query matches, bool only_scattered) {
        list_.clear();
        std::size_t words = 0;
        bool complete = true;
        matches.for_each_word(0, [&](std::size_t w, word bits) {
            for_each_bit(bits, w, [&](std::size_t slot) { *list_.extend(1) = static_cast<index>(slot); });
            complete = !only_scattered || list_.size() <= 2 * scattered_per_word * (++words + sampled_words);
            return complete;
        });
        *list_.extend(1) = ~index{0};
        return complete;
    }

    std::uint64_t version_ = ~std::uint64_t{0};
    verdict verdict_ = verdict::none;
    buffer<index> list_;
};

}  // namespace recs::detail
