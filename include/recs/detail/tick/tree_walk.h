// A pass that goes through a tree, in the order of storage/tree_rounds.h.
#pragma once

#include <cstddef>

#include "recs/detail/scene/core.h"
#include "recs/detail/storage/tree_rounds.h"
#include "recs/detail/tick/task.h"

namespace recs::detail {

template <class Schema, class System>
class tree_walk {
public:
    // On the calling thread, before any of the others.
    static void prepare(scene_core<Schema> scene) { rounds(scene).update(scene.state().deep_slots[number]); }

    // How many holders a step has. That of the entities without the link counts as having them all.
    static index size_of_step(scene_core<Schema> scene, index step) {
        return round_of(step) == 0 ? present_count(scene.tables(), link)
                                   : rounds(scene).holders_in(round_of(step));
    }

    static constexpr bool has_only_holders(index step) { return round_of(step) != 0; }
    static constexpr bool can_divide(index step) { return round_of(step) != deep_round; }

    template <class Pass>
    static RECS_INLINE void run(scene_core<Schema> scene, const task& work, Pass& one) {
        flip_count* const flip_counts = work.flip_counts;
        for (index step = work.first_step; step != work.last_step; ++step) {
            one.begin_step(step);
            if (!take_step(scene, one.matches(scene), step, work.first_chunk, work.last_chunk,
                           [&](std::size_t w, word bits)
                               RECS_INLINE_LAMBDA { return one.visit_word(w, bits, flip_counts); })) {
                return;
            }
        }
    }

    template <class Query, class F>
    static void for_each_slot(scene_core<Schema> scene, const Query& matches, F f) {
        for (index step = 0; step <= deep_round; ++step) {
            take_step(scene, matches, step, 0, scene.tables().layout->chunks, [&](std::size_t w, word bits) {
                for_each_bit(bits, w, f);
                return true;
            });
        }
    }

private:
    static constexpr component_id link = System::tree_order::link;
    static constexpr bool goes_down = System::tree_order::goes_down;
    static constexpr std::size_t number = schema_layout<Schema>::parts.columns[link].link;

    static constexpr index round_of(index step) { return goes_down ? step : deep_round - step; }
    static RECS_INLINE tree_rounds rounds(scene_core<Schema> scene) {
        return tree_rounds{link_table{scene.tables(), number}};
    }

    // Calls visit(w, bits) for matches that may be taken in rising order, until it returns false.
    template <class Query, class Visit>
    static RECS_INLINE bool take_step(scene_core<Schema> scene, const Query& matches, index step,
                                      std::size_t first_chunk, std::size_t last_chunk, Visit visit) {
        const index round = round_of(step);
        if (round != 0 && rounds(scene).holders_in(round) == 0) {
            return true;
        }
        if (round == deep_round) {
            return walk_deep(scene, matches, visit);
        }
        const bit_levels<word> marked =
            round != 0 ? rounds(scene).slots_of(round).levels() : writable_presence(scene.tables(), link);
        const word inverse = round != 0 ? 0 : all_bits;
        for (std::size_t region = first_chunk / word_bits; region < words_for(last_chunk); ++region) {
            word chunks = matches.candidate_chunks(region) & (marked.regions[region] | inverse) &
                          bits_between(first_chunk, last_chunk, region);
            for (; chunks != 0; chunks &= chunks - 1) {
                const std::size_t chunk = region * word_bits + lowest(chunks);
                for (word words = matches.candidate_words(chunk) & (marked.chunks[chunk] | inverse);
                     words != 0;) {
                    const std::size_t w = chunk * word_bits + take_next(words);
                    if (!visit_word(w, matches.matches(w) & (marked.words[w] ^ inverse), visit)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    static RECS_INLINE std::size_t take_next(word& bits) {
        const std::size_t next = goes_down ? lowest(bits) : highest(bits);
        bits ^= bit_of(next);
        return next;
    }

    template <class Visit>
    static RECS_INLINE bool visit_word(std::size_t w, word bits, Visit& visit) {
        if constexpr (goes_down) {
            return bits == 0 || visit(w, bits);
        } else {
            while (bits != 0) {
                if (!visit(w, bit_of(take_next(bits)))) {
                    return false;
                }
            }
            return true;
        }
    }

    template <class Query, class Visit>
    static RECS_INLINE bool walk_deep(scene_core<Schema> scene, const Query& matches, Visit& visit) {
        const buffer<index>& sorted = scene.state().deep_slots[number];
        for (std::size_t i = 0; i != sorted.size(); ++i) {
            const std::size_t slot = sorted[goes_down ? i : sorted.size() - 1 - i];
            if (matches.contains(slot) && !visit(slot / word_bits, bit_of(slot))) {
                return false;
            }
        }
        return true;
    }
};

}  // namespace recs::detail
