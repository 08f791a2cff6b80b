// Which index lies in which slot. They are the same number unless the schema is packed.
//
// All other storage goes by slot, and only the calls that take or give an index come through here.
// Invariant: the two tables are a permutation of all slots, in use or not, and its inverse. Each entry is
// the XOR of its slot and its index, so that pages which were never written mean that nothing has moved.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/linkage.h"
#include "recs/detail/storage/history.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

// order::index_of() for a loop in a debug build, which has found the table once.
template <bool Packed>
struct index_table {
    const index* by_slot;

    RECS_ALWAYS_INLINE index operator[](std::size_t slot) const {
        return static_cast<index>(Packed ? slot ^ by_slot[slot] : slot);
    }
};

// slots::handle() likewise. A view does not know its schema, so rather than test whether the scene is packed,
// every slot of one that is not reads the same zero.
class handle_table {
public:
    handle_table() = default;
    RECS_INLINE explicit handle_table(scene_tables tables)
        : by_slot_{tables.layout->packed ? tables.at<index>(tables.layout->order_by_slot) : &unmoved},
          mask_{tables.layout->packed ? ~std::size_t{0} : 0},
          generations_{tables.at<std::uint32_t>(tables.layout->generations)} {}

    RECS_ALWAYS_INLINE entity operator[](std::size_t slot) const {
        // As make_entity(), which is three calls without optimisation.
        return __builtin_bit_cast(entity, (std::uint64_t{slot ^ by_slot_[slot & mask_]} + 1) << 32U |
                                              generations_[slot]);
    }

private:
    RECS_PER_LIBRARY static constexpr index unmoved = 0;

    const index* by_slot_ = nullptr;
    std::size_t mask_ = 0;
    const std::uint32_t* generations_ = nullptr;
};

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
