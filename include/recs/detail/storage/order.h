// Which index lies in which slot. They are the same number unless the schema is packed.
//
// All other storage goes by slot, and only the calls that take or give an index come through here.
// Invariant: the two tables are a permutation of all slots, in use or not, and its inverse. Each entry is
// the XOR of its slot and its index, so that pages which were never written mean that nothing has moved.
#pragma once

#include <cstddef>

#include "recs/detail/storage/history.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

class order {
public:
    RECS_INLINE explicit order(scene_tables tables) : tables_{tables} {}

    // The rest of this class needs a packed schema, but these two do not.
    [[nodiscard]] RECS_INLINE std::size_t slot_of(index i) const {
        return tables_.layout->packed ? i ^ by_index()[i] : i;
    }
    [[nodiscard]] RECS_INLINE index index_of(std::size_t slot) const {
        return static_cast<index>(tables_.layout->packed ? slot ^ by_slot()[slot] : slot);
    }

    [[nodiscard]] RECS_INLINE index* by_index() const {
        return tables_.at<index>(tables_.layout->order_by_index);
    }
    [[nodiscard]] RECS_INLINE index* by_slot() const {
        return tables_.at<index>(tables_.layout->order_by_slot);
    }

    // The caller restores the invariant, and gives the slot's chunk `had_moves`.
    RECS_INLINE void put(index i, std::size_t slot) const {
        by_index()[i] = by_slot()[slot] = static_cast<index>(i ^ slot);
    }

    RECS_INLINE void swap(std::size_t a, std::size_t b) const {
        const index in_a = index_of(a);
        put(index_of(b), a);
        put(in_a, b);
    }

    // Calls f(w, slots) for each word with slots that hold another's index. Those indices are the same set
    // of numbers. `f` may put slots back.
    template <class F>
    void for_each_moved_word(F&& f) const {
        for_each_word_with_history(tables_, [&](std::size_t w) {
            if ((chunk_history(tables_)[w / word_bits] & had_moves) != 0) {
                if (const word moved = nonzero_items(by_slot() + w * word_bits); moved != 0) {
                    f(w, moved);
                }
            }
        });
    }

private:
    scene_tables tables_;
};

}  // namespace recs::detail
