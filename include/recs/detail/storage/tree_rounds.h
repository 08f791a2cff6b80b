// The order in which a parents_first system visits a tree: round by round, and by slot within a round. A
// children_first one goes backwards.
//
// An entity without the link is in round 0. A holder is in its parent's round if that is not 0 and the parent
// lies before it in the same chunk, and otherwise in the next. So the chunks of one round do not depend on
// each other and can go to threads, a tree that was created from the top takes one trip through memory, and
// the order follows from the links and the slots alone.
//
// Each early round has a record of its slots. The rest share the record of `deep_round`, and are visited
// through a sorted list. Linking only notes the slot, and update() does the work.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/base/buffer.h"
#include "recs/detail/storage/links.h"

namespace recs::detail {

class tree_rounds {
public:
    RECS_INLINE explicit tree_rounds(link_table link) : link_{link} {}

    // From 1 to deep_round.
    [[nodiscard]] RECS_INLINE record slots_of(index round) const {
        return {link_.tables(), link_.row().first_record + 1 + round};
    }
    [[nodiscard]] RECS_INLINE index holders_in(index round) const { return link_.totals().holders[round]; }

    // Its cost follows what has changed, up to about that of starting afresh.
    RECS_NOINLINE void update(buffer<index>& deep_slots) const {
        round_totals& totals = link_.totals();
        std::size_t budget = present_count(link_.tables(), link_.row().component) + word_bits;
        link_.changed_slots().for_each_word([&](std::size_t w, word bits) {
            for_each_bit(bits, w, [&](std::size_t slot) {
                totals.is_kept =
                    totals.is_kept && renumber_from(order{link_.tables()}.index_of(slot), budget);
            });
        });
        link_.changed_slots().clear();
        if (!totals.is_kept) {
            start_afresh();
        }
        if (!totals.deep_is_sorted) {
            sort_deep(deep_slots);
            totals.deep_is_sorted = true;
        }
    }

private:
    [[nodiscard]] RECS_INLINE index* rounds() const { return link_.tables().at<index>(link_.row().rounds); }

    // Takes the entity's round from its parent's, and says whether that changed it.
    [[nodiscard]] RECS_INLINE bool renumber(index i) const {
        const order places{link_.tables()};
        const std::size_t slot = places.slot_of(i);
        index round = 0;
        if (const index parent = link_.target_of(i); parent != no_index) {
            const std::size_t above = places.slot_of(parent);
            const bool shares =
                rounds()[above] != 0 && above < slot && above / chunk_slots == slot / chunk_slots;
            round = rounds()[above] + (shares ? 0U : 1U);
        }
        const index before = rounds()[slot];
        if (round == before) {
            return false;
        }
        rounds()[slot] = round;
        round_totals& totals = link_.totals();
        totals.deep_is_sorted = totals.deep_is_sorted && before < deep_round && round < deep_round;
        if (const index left = before < deep_round ? before : deep_round; left != 0) {
            slots_of(left).unmark(slot / word_bits, bit_of(slot));
            --totals.holders[left];
        }
        if (const index joined = round < deep_round ? round : deep_round; joined != 0) {
            slots_of(joined).mark(slot / word_bits, bit_of(slot));
            ++totals.holders[joined];
        }
        return true;
    }

    // The entity, its children, and further down wherever a round changes. False when the budget runs out.
    bool renumber_from(index top, std::size_t& budget) const {
        static_cast<void>(renumber(top));
        subtree_cursor below{link_.nodes(), top};
        for (bool changed = true; below.advance(changed); changed = renumber(below.at)) {
            if (budget-- == 0) {
                return false;
            }
        }
        return true;
    }

    template <class F>
    void for_each_slot(index round, F&& f) const {
        slots_of(round).for_each_word([&](std::size_t w, word bits) { for_each_bit(bits, w, f); });
    }

    void start_afresh() const {
        for (index round = 1; round <= deep_round; ++round) {
            for_each_slot(round, [&](std::size_t slot) { rounds()[slot] = 0; });
            slots_of(round).clear();
        }
        link_.totals() = {.is_kept = true, .deep_is_sorted = false, .holders = {}};
        link_.for_each_target([&](index i) {
            if (std::size_t unlimited = nowhere; link_.target_of(i) == no_index) {
                renumber_from(i, unlimited);
            }
        });
    }

    // A counting sort. No round is empty before the last, so there are no more of them than slots.
    void sort_deep(buffer<index>& sorted) const {
        const std::size_t count = holders_in(deep_round);
        sorted.clear();
        if (count == 0) {
            return;
        }
        index* const slots = sorted.extend(2 * count + 1);
        index* const starts = slots + count;
        std::memset(starts, 0, (count + 1) * sizeof(index));
        for_each_slot(deep_round, [&](std::size_t slot) { ++starts[rounds()[slot] - deep_round + 1]; });
        for (std::size_t i = 0; i != count; ++i) {
            starts[i + 1] += starts[i];
        }
        for_each_slot(deep_round, [&](std::size_t slot) {
            slots[starts[rounds()[slot] - deep_round]++] = static_cast<index>(slot);
        });
        sorted.drop(count + 1);
    }

    link_table link_;
};

}  // namespace recs::detail
