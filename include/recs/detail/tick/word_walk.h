// A sweep that goes through the bitsets, and takes each word through all of its systems.
#pragma once

#include <cstddef>

#include "recs/detail/tick/sweep_traits.h"
#include "recs/detail/tick/task.h"
#include "recs/detail/tick/word_copies.h"

namespace recs::detail {

template <class Schema, class... Systems>
class word_walk {
public:
    static RECS_INLINE void run(scene_core<Schema> scene, const task& work,
                                pass<Schema, Systems>&... passes) {
        const std::size_t first = work.first_chunk;
        const std::size_t last = work.last_chunk;
        flip_count* const flip_counts = work.flip_counts;
        const prefetching prefetches = traits::what_to_prefetch(scene);
        unsigned active = work.active;
        for (std::size_t region = first / word_bits; region < words_for(last); ++region) {
            word chunk_bits =
                traits::candidate_chunks(scene.base, active, region) & bits_between(first, last, region);
            for (; chunk_bits != 0 && active != 0; chunk_bits &= chunk_bits - 1) {
                const std::size_t chunk = region * word_bits + lowest(chunk_bits);
                word words =
                    ((is_active<Systems>(active) ? passes.matches(scene).candidate_words(chunk) : 0) | ...);
                for (; words != 0; words &= words - 1) {
                    const std::size_t w = chunk * word_bits + RECS_LOWEST(words);
                    unsigned left = active;
                    (visit_word<Systems>(scene, passes, w, flip_counts, prefetches, active, left), ...);
                }
            }
        }
    }

private:
    using traits = sweep_traits<Schema, Systems...>;

    template <class System>
    static constexpr unsigned bit = traits::template bit<System>;

    template <class System>
    using prefetched_by = typename traits::template prefetched_by<System>;

    template <class System>
    static RECS_ALWAYS_INLINE bool is_active([[maybe_unused]] unsigned active) {
        if constexpr (system_traits<Schema, System>::stops ||
                      ((traits::uses_caches || System::conditions::size != 0) && sizeof...(Systems) > 1)) {
            return (active & bit<System>) != 0;
        } else {
            return true;
        }
    }

    // `left` has the active systems that have yet to visit this word.
    template <class System>
    static RECS_INLINE void visit_word(scene_core<Schema> scene, pass<Schema, System>& one, std::size_t w,
                                       flip_count* flip_counts, prefetching prefetches, unsigned& active,
                                       unsigned& left) {
        constexpr bool takes_copies = system_traits<Schema, System>::takes_copies;
        if (takes_copies ? (left & bit<System>) == 0 : !is_active<System>(active)) {
            return;
        }
        const word bits = one.matches_in(w);
        if (bits != all_bits) [[unlikely]] {
            if (bits == 0) {
                return;
            }
            if constexpr (takes_copies) {
                if (is_worth_copying<Schema>(w, bits)) {
                    left = visit_copies(scene, w, bits, left & ~(bit<System> - 1), prefetches);
                    return;
                }
            }
        }
        if (prefetches == prefetching::everything) [[unlikely]] {
            if (population(bits) >= fewest_matches_prefetched) {
                prefetch_after_word(scene, w, prefetched_by<System>{});
            }
        }
        active &= one.visit_word(w, bits, flip_counts) ? ~0U : ~bit<System>;
    }

    // Serves the systems in `left` in turn, until one has other matches or takes no copies. Returns the rest.
    RECS_KERNEL static unsigned visit_copies(scene_core<Schema> scene, std::size_t w, word bits,
                                             unsigned left, prefetching prefetches) {
        using copies =
            word_copies<Schema,
                        decltype((list<>{} | ... | typename system_traits<Schema, Systems>::copied{}))>;
        typename copies::room room;
        copies held{scene, w, bits, room};
        static_cast<void>((join_copies<Systems>(scene, w, bits, prefetches, held, left) && ...));
        return left;
    }

    template <class System, class Copies>
    static RECS_INLINE bool join_copies(scene_core<Schema> scene, std::size_t w, [[maybe_unused]] word bits,
                                        [[maybe_unused]] prefetching prefetches,
                                        [[maybe_unused]] Copies& held, unsigned& left) {
        const word own = (left & bit<System>) != 0 ? pass<Schema, System>::matches(scene).matches(w) : 0;
        if constexpr (system_traits<Schema, System>::takes_copies) {
            if (own == bits) {
                if (prefetches != prefetching::none) {
                    prefetch_after_word(scene, w, prefetched_by<System>{});
                }
                held.template visit<System>();
                left ^= bit<System>;
                return true;
            }
        }
        return own == 0;
    }
};

}  // namespace recs::detail
