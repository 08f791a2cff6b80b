// Which slots are in use, and their generations. Four bits describe a slot:
//
//   created    in use from create until destroy, whatever it holds
//   uncreated  not created, but in use because it holds a component
//   spent      has been in use without create in this generation, so a handle to it may exist
//   pending    not created, and flipped since `uncreated` and `spent` were last brought up to date
//
// A flip only marks a slot pending, and settle() does the rest when someone asks about entities, so
// a scene that is used by index alone never pays for it. When settle() runs has no effect on any result.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/storage/history.h"
#include "recs/detail/storage/order.h"
#include "recs/detail/storage/placement.h"
#include "recs/detail/storage/presence.h"
#include "recs/detail/storage/records.h"
#include "recs/detail/storage/slot_set.h"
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
        return make_entity(order{tables_}.index_of(slot), generations()[slot]);
    }

    // The index is below the capacity.
    [[nodiscard]] RECS_INLINE std::size_t slot_of(index i) const { return order{tables_}.slot_of(i); }
    [[nodiscard]] RECS_INLINE std::size_t slot_of(entity e) const { return slot_of(e.index()); }
    [[nodiscard]] RECS_INLINE entity handle_at_index(index i) const { return handle(slot_of(i)); }

    // With any component present, this is enough for the handle to be alive.
    [[nodiscard]] RECS_INLINE bool is_current(entity e) const {
        return e.index() < tables_.layout->capacity && generations()[slot_of(e)] == e.generation();
    }

    [[nodiscard]] RECS_INLINE bool is_created(std::size_t slot) const {
        return test_bit(places().created(), slot);
    }

    [[nodiscard]] RECS_INLINE bool in_use(std::size_t slot) const {
        if (is_created(slot)) [[likely]] {
            return true;
        }
        return holds_any(tables_, slot);
    }

    [[nodiscard]] RECS_INLINE bool alive(entity e) const { return is_current(e) && in_use(slot_of(e)); }

    // Marks those that are not created as pending.
    template <class Slots>
    RECS_INLINE void note_flips(Slots flipped) const {
        if (!flipped.all_set_in(places().created())) {
            word& noted = pending().words[flipped.w];
            if (noted == 0) [[unlikely]] {
                mark_word_pending(tables_, flipped.w);
            }
            noted |= flipped.bits & ~places().created()[flipped.w];
        }
    }

    RECS_INLINE void settle() const {
        if (totals().unsettled != 0) [[unlikely]] {
            settle_pending(tables_);
        }
    }

    // The lowest `most` free slots of the word that a kind fills next. None when the scene is full.
    [[nodiscard]] RECS_INLINE slot_set find_free(std::uint64_t kind_key, std::size_t most) const {
        settle();
        const std::size_t w = places().word_for(kind_key);
        slot_set found = slots_in(w, w == nowhere ? 0 : places().free(w));
        for (; found.count > most; --found.count) {
            found.bits ^= bit_of(highest(found.bits));
        }
        return found;
    }

    // The same for one slot, which is quicker. Nowhere when the scene is full.
    [[nodiscard]] RECS_INLINE std::size_t find_one_free(std::uint64_t kind_key) const {
        settle();
        const std::size_t w = places().word_for(kind_key);
        return w == nowhere ? nowhere : w * word_bits + lowest(places().free(w));
    }

    // Makes free slots created. Nothing may be pending.
    RECS_INLINE void take(slot_set taken) const {
        const std::size_t w = taken.w;
        const bool first_or_filling = places().used(w) == 0 || places().free(w) == taken.bits;
        mark_created(taken);
        if (const word reused = spent()[w] & taken.bits; reused != 0) [[unlikely]] {
            spent()[w] ^= reused;
            forget_removals(tables_, w, reused);
            for_each_bit(reused, w, [&](std::size_t slot) { ++generations()[slot]; });
        }
        if (first_or_filling) [[unlikely]] {
            placement::update_summaries(tables_, w);
        }
    }

    // A shortcut for find_one_free() and take() in the kind's current word, which is not empty. It takes the
    // same slot and returns its bit, or returns zero where that would need more than the bit.
    [[nodiscard]] RECS_INLINE word try_take_next(std::size_t w) const {
        const word created = places().created()[w];
        const word after = created | (created + 1);
        // With none spent, none is uncreated.
        if ((totals().unsettled | spent()[w]) != 0 || after == bits_within(tables_.layout->capacity, w)) {
            return 0;
        }
        mark_created({w, after ^ created, 1});
        return after ^ created;
    }

    // Keeps a slot in use from now on, as if it had been created. It holds a component.
    RECS_COLD static void adopt(scene_tables tables, std::size_t slot) {
        const slots self{tables};
        self.settle();
        self.places().uncreated()[slot / word_bits] &= ~bit_of(slot);
        self.spent()[slot / word_bits] &= ~bit_of(slot);
        self.places().created()[slot / word_bits] |= bit_of(slot);
        --self.totals().uncreated;
        add_history(tables, slot / chunk_slots, had_generations);
    }

    // Frees created slots, whose generations the caller advances.
    RECS_INLINE void release_created(slot_set freed) const {
        const bool full_or_last = places().free(freed.w) == 0 || places().used(freed.w) == freed.bits;
        places().created()[freed.w] ^= freed.bits;
        totals().in_use -= freed.count;
        forget_removals(tables_, freed.w, freed.bits);
        count_births_or_deaths(freed.count);
        if (full_or_last) [[unlikely]] {
            placement::update_summaries(tables_, freed.w);
        }
    }

    // Frees an uncreated slot that has just lost its components, and ends its handle.
    void release_uncreated(std::size_t slot) const {
        ++generations()[slot];
        count_births_or_deaths(1);
        forget_removals(tables_, slot / word_bits, bit_of(slot));
        note_flips(one_slot{slot});
        settle();
        spent()[slot / word_bits] &= ~bit_of(slot);
        add_history(tables_, slot / chunk_slots, had_generations);
    }

private:
    [[nodiscard]] RECS_INLINE bit_levels<word> pending() const {
        return levels_at(tables_, tables_.layout->pending);
    }

    // Every entity that any form of `create` makes begins here.
    RECS_INLINE void mark_created(slot_set taken) const {
        places().created()[taken.w] ^= taken.bits;
        totals().in_use += taken.count;
        count_births_or_deaths(taken.count);
    }

    RECS_INLINE void count_births_or_deaths(std::size_t count) const {
        if (tables_.layout->packed) {
            tables_.births_and_deaths() += count;
        }
    }

    RECS_NOINLINE static bool holds_any(scene_tables tables, std::size_t slot) {
        return (held_slots(tables, slot / word_bits) & bit_of(slot)) != 0;
    }

    RECS_NOINLINE static void mark_word_pending(scene_tables tables, std::size_t w) {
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
        const bit_levels<word> pending = self.pending();
        for_each_nonzero_word(tables, pending, [&](std::size_t w) {
            word& uncreated = self.places().uncreated()[w];
            const std::uint64_t before = population(uncreated);
            uncreated = held_slots(tables, w) & ~self.places().created()[w];
            self.totals().in_use += population(uncreated) - before;
            self.totals().uncreated += population(uncreated) - before;
            self.spent()[w] |= pending.words[w];
            pending.words[w] = pending.chunks[w / word_bits] = pending.regions[w / region_words] = 0;
            placement::update_summaries(tables, w);
        });
        self.totals().unsettled = 0;
    }

    scene_tables tables_;
};

}  // namespace recs::detail
