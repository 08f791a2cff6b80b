// Which slots are in use, and their generations. Four bits describe a slot:
//
//   created   in use from create until destroy, whatever it holds
//   implicit     not created, but in use because it holds a component
//   spent     has been implicit in this generation, so a handle to it may exist
//   pending   not created, and flipped since `implicit` and `spent` were last brought up to date
//
// Flips only mark a slot pending, so a scene that never asks about entities never does the rest.
// When settle() runs has no effect on any result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/storage/placement.h"
#include "recs/detail/storage/presence.h"
#include "recs/entity.h"

namespace recs::detail {

class slots {
public:
    RECS_INLINE explicit slots(scene_tables tables) : tables_{tables} {}

    [[nodiscard]] RECS_INLINE placement places() const { return placement{tables_}; }
    [[nodiscard]] RECS_INLINE slot_totals& totals() const {
        return *tables_.at<slot_totals>(tables_.layout->totals);
    }
    [[nodiscard]] RECS_INLINE word* spent() const { return tables_.at<word>(tables_.layout->spent); }

    [[nodiscard]] RECS_INLINE std::uint32_t* generations() const {
        return tables_.at<std::uint32_t>(tables_.layout->generations);
    }

    [[nodiscard]] RECS_INLINE entity handle(std::size_t slot) const {
        return make_entity(slot, generations()[slot]);
    }

    // With any component present, this is enough for the handle to be alive.
    [[nodiscard]] RECS_INLINE bool is_current(entity e) const {
        return e.index() < tables_.layout->capacity && generations()[e.index()] == e.generation();
    }

    [[nodiscard]] RECS_INLINE bool in_use(std::size_t slot) const {
        if (test_bit(places().created(), slot)) [[likely]] {
            return true;
        }
        return holds_any(tables_, slot);
    }

    [[nodiscard]] RECS_INLINE bool alive(entity e) const { return is_current(e) && in_use(e.index()); }

    // Must accompany every flip of a top-level component, other than by create and destroy.
    RECS_INLINE void note_flips(std::size_t w, word bits) const {
        const word unnoted = bits & ~places().created()[w];
        if (unnoted != 0) {
            word& noted = pending().words[w];
            if (noted == 0) [[unlikely]] {
                mark_pending(tables_, w);
            }
            noted |= unnoted;
        }
    }

    RECS_INLINE void settle() const {
        if (totals().unsettled != 0) [[unlikely]] {
            settle_pending(tables_);
        }
    }

    // Nowhere when the scene is full.
    [[nodiscard]] RECS_INLINE std::size_t acquire(std::uint64_t kind_key) const {
        settle();
        const std::size_t w = places().word_for(kind_key);
        if (w == nowhere) [[unlikely]] {
            return nowhere;
        }
        const word free = places().free(w);
        take(w, free & (0 - free), 1);
        return w * word_bits + lowest(free);
    }

    // Takes the slot that acquire() would in the kind's current word, which is not empty, if that
    // needs no more than its bit. Returns the bit, or zero.
    [[nodiscard]] RECS_INLINE word try_take_next(std::size_t w) const {
        word& created = places().created()[w];
        const word after = created | (created + 1);
        // With none spent, none is implicit.
        if ((totals().unsettled | spent()[w]) != 0 || after == bits_within(tables_.layout->capacity, w)) {
            return 0;
        }
        const word bit = after ^ created;
        created = after;
        ++totals().in_use;
        return bit;
    }

    // Makes `count` free slots of one word created. Nothing may be pending.
    RECS_INLINE void take(std::size_t w, word bits, std::size_t count) const {
        const bool first_or_filling = places().used(w) == 0 || places().free(w) == bits;
        places().created()[w] |= bits;
        totals().in_use += count;
        if (const word reused = spent()[w] & bits; reused != 0) [[unlikely]] {
            spent()[w] ^= reused;
            for_each_bit(reused, w, [&](std::size_t slot) { ++generations()[slot]; });
        }
        if (first_or_filling) [[unlikely]] {
            placement::update_summaries(tables_, w);
        }
    }

    // The slot was in use but not created, and its components have been removed without note_flips().
    void release_implicit(std::size_t slot) const {
        ++generations()[slot];
        note_flips(slot / word_bits, bit_of(slot));
        settle();
        spent()[slot / word_bits] &= ~bit_of(slot);
        places().history()[slot / chunk_slots] |= had_generations;
    }

    // Frees `count` created slots of one word, whose generations the caller advances.
    RECS_INLINE void vacate(std::size_t w, word bits, std::size_t count) const {
        const bool full_or_last = places().free(w) == 0 || places().used(w) == bits;
        places().created()[w] ^= bits;
        totals().in_use -= count;
        if (full_or_last) [[unlikely]] {
            placement::update_summaries(tables_, w);
        }
    }

    // Ends every handle and forgets the kinds. No component may be present.
    void release_all() const {
        settle();
        for (std::size_t chunk = 0; chunk < tables_.layout->chunks; ++chunk) {
            const word words = places().history()[chunk] != 0 ? bits_within(tables_.layout->words, chunk) : 0;
            for_each_bit(words, chunk, [&](std::size_t w) {
                for_each_bit(places().created()[w] | spent()[w], w, [&](std::size_t slot) {
                    ++generations()[slot];
                    places().history()[chunk] |= had_generations;
                });
                places().created()[w] = spent()[w] = 0;
                places().set_owner(w, 0);
                placement::update_summaries(tables_, w);
            });
        }
        std::memset(places().kinds(), 0, sizeof(kind) * kind_limit);
        totals().in_use = 0;
    }

private:
    [[nodiscard]] RECS_INLINE bit_levels pending() const {
        return levels_at(tables_, tables_.layout->pending);
    }

    RECS_NOINLINE static bool holds_any(scene_tables tables, std::size_t slot) {
        return (held_slots(tables, slot / word_bits) & bit_of(slot)) != 0;
    }

    RECS_NOINLINE static void mark_pending(scene_tables tables, std::size_t w) {
        const slots self{tables};
        const std::size_t chunk = w / word_bits;
        if (self.pending().chunks[chunk] == 0) {
            set_shared(self.pending().regions[chunk / word_bits], bit_of(chunk));
            set_shared(self.totals().unsettled, 1);
        }
        self.pending().chunks[chunk] |= bit_of(w);
    }

    RECS_NOINLINE static void settle_pending(scene_tables tables) {
        const slots self{tables};
        const bit_levels pending = self.pending();
        for_each_marked_word(tables, pending, [&](std::size_t w) {
            word& implicit = self.places().implicit()[w];
            self.totals().in_use -= population(implicit);
            implicit = held_slots(tables, w) & ~self.places().created()[w];
            self.totals().in_use += population(implicit);
            self.spent()[w] |= pending.words[w];
            pending.words[w] = pending.chunks[w / word_bits] = pending.regions[w / chunk_slots] = 0;
            placement::update_summaries(tables, w);
        });
        self.totals().unsettled = 0;
    }

    scene_tables tables_;
};

}  // namespace recs::detail
