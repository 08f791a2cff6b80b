// A component's values: one array by slot, which is given memory a block at a time. A block is
// *touched* once that has happened, and flat data then has a value in every slot, present or not.
//
// Invariants: an untouched block is zero bytes, and a block with a present or leftover slot is touched.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/pages.h"
#include "recs/detail/base/shared_access.h"
#include "recs/detail/storage/history.h"
#include "recs/detail/storage/layout.h"
#include "recs/detail/storage/leftovers.h"
#include "recs/detail/storage/presence.h"
#include "recs/detail/storage/slot_set.h"

namespace recs::detail {

class column {
public:
    RECS_INLINE column(scene_tables tables, component_id c) : tables_{tables}, c_{c} {}

    [[nodiscard]] RECS_INLINE const storage_policy& policy() const { return tables_.row(c_).policy; }
    // For storage_policy::at().
    [[nodiscard]] RECS_INLINE std::byte* values() const { return tables_.at<std::byte>(place().data); }
    [[nodiscard]] RECS_INLINE std::byte* default_value() const {
        return tables_.at<std::byte>(place().default_value);
    }
    [[nodiscard]] RECS_INLINE std::byte* placeholder() const {
        return tables_.at<std::byte>(place().placeholder);
    }

    // Whether a word has several blocks, so that one present slot does not vouch for the rest.
    [[nodiscard]] RECS_INLINE bool is_large() const {
        return !policy().is_tag() && block_slots() < word_bits;
    }

    // One slot or word

    RECS_INLINE void touch(std::size_t slot) const {
        const std::size_t block = slot >> place().block_shift;
        if (!policy().is_tag() && states()[block] == untouched) [[unlikely]] {
            prepare(tables_, c_, block);
        }
    }

    RECS_INLINE void touch(std::size_t w, word bits) const {
        if (is_large()) {
            touch_each(tables_, c_, w, bits);
        } else {
            touch(w * word_bits);
        }
    }

    // Before absent slots get data. `bits` has a slot below the capacity.
    RECS_INLINE void touch_and_mark(std::size_t w, word bits) const {
        touch(w, bits);
        if (const leftovers left{tables_, c_}; left.exist()) {
            left.mark(w, bits & bits_within(tables_.layout->capacity, w));
        }
    }

    // Before the user gets a reference by index, to a component that keeps absent data. Asking whether it
    // is present would slow every such call, so the whole block counts as leftovers from then on.
    RECS_INLINE void expose(std::size_t slot) const {
        const std::size_t block = slot >> place().block_shift;
        if (states()[block] != exposed) [[unlikely]] {
            expose_block(tables_, c_, block);
        }
    }

    // A managed component must have no object in the slot yet, here and in put_default().
    RECS_INLINE void move_in(std::size_t slot, std::byte* value) const {
        touch(slot);
        if (tables_.is_managed(c_)) {
            policy().objects().move_construct(policy().at(values(), slot), value);
        } else {
            policy().move(policy().at(values(), slot), value);
        }
    }

    RECS_INLINE void put_default(std::size_t slot) const {
        touch(slot);
        if (tables_.is_managed(c_)) {
            policy().objects().construct(policy().at(values(), slot));
        } else {
            policy().copy_one(policy().at(values(), slot), default_value());
        }
    }

    // For a managed component.
    RECS_INLINE void destroy(std::size_t slot) const {
        policy().objects().destroy(policy().at(values(), slot));
    }

    // For an absent slot in a word where the component has a mark.
    RECS_INLINE void clear_leftover(std::size_t slot) const {
        const std::size_t w = slot / word_bits;
        const leftovers left{tables_, c_};
        if (!is_large()) {
            // Storing is cheaper than asking whether this slot needs it. So one mark is enough to have the
            // whole word cleared, and only the last need ask whether the block is exposed.
            policy().copy_one(policy().at(values(), slot), default_value());
            if (presence(tables_, c_).words[w] == 0 && !left.unmark_unless_last(slot)) [[unlikely]] {
                unmark_unless_exposed(tables_, c_, slot);
            }
        } else if ((left.marked_slots(w) & bit_of(slot)) != 0) {
            policy().copy_one(policy().at(values(), slot), default_value());
            unmark_unless_exposed(tables_, c_, slot);
        }
    }

    // Ranges

    // Calls f(range) for rising ranges, outside which every slot is absent and reads as C{}.
    template <class F>
    void for_each_range_with_data(F&& f) const {
        // The marks cover the present slots too.
        const leftovers left{tables_, c_};
        const bit_levels<const word> present = presence(tables_, c_);
        slot_range open{0, 0};
        const auto add = [&](std::size_t first, std::size_t count) {
            if (first != open.last) {
                open.size() != 0 ? f(open) : void();
                open.first = first;
            }
            open.last = clamped(first + count);
        };
        for_each_chunk_with_history(tables_, [&](std::size_t chunk) {
            const word words = left.exist() ? left.marked_words(chunk) : present.chunks[chunk];
            if (words == all_bits && !is_large()) {
                add(chunk * chunk_slots, chunk_slots);
                return;
            }
            for_each_bit(words, chunk, [&](std::size_t w) {
                if (is_large()) {
                    for_each_bit(left.exist() ? left.marked_slots(w) : present.words[w], w,
                                 [&](std::size_t slot) { add(slot, 1); });
                } else {
                    add(w * word_bits, word_bits);
                }
            });
        });
        open.size() != 0 ? f(open) : void();
    }

    void copy_out(slot_range range, std::byte* to) const {
        policy().copy(to, policy().at(values(), range.first), range.size());
    }

    // The range is one that for_each_range_with_data() gave, in any scene of the schema.
    void copy_in(slot_range range, const std::byte* from) const {
        for (std::size_t block = range.first >> place().block_shift; block * block_slots() < range.last;
             ++block) {
            touch(block * block_slots());
        }
        if (const leftovers left{tables_, c_}; left.exist()) {
            left.mark(range);
        }
        policy().copy(policy().at(values(), range.first), from, range.size());
    }

    // The range is touched, and not empty.
    void put_defaults(slot_range range) const {
        policy().fill(policy().at(values(), range.first), range.size(), default_value());
    }

    // The whole column

    // In every touched block of flat data, which keeps its memory.
    void put_defaults() const {
        if (!policy().is_managed()) {
            for_each_touched([&](std::size_t block) { put_defaults(slots_of(block)); });
        }
    }

    // Puts C{} in every absent slot, and gives back the blocks that have no other.
    void shrink() const {
        // Blocks do not begin on page boundaries, so each gap between those that stay goes at once.
        slot_range gap{0, 0};
        const auto give_back = [&] {
            if (gap.size() != 0) {
                policy().discard(policy().at(values(), gap.first), gap.size());
            }
            gap = {0, 0};
        };
        for_each_touched([&](std::size_t block) {
            const slot_range range = slots_of(block);
            const bool stays = holds_any(range);
            states()[block] = stays ? touched : untouched;
            if (stays) {
                give_back();
                put_defaults_where_absent(range);
            } else {
                gap = {gap.size() != 0 ? gap.first : range.first, range.last};
            }
        });
        give_back();
        if (const leftovers left{tables_, c_}; left.exist()) {
            left.unmark_all();
            const bit_levels<const word> present = presence(tables_, c_);
            for_each_nonzero_word(tables_, present, [&](std::size_t w) {
                touch_and_mark(w, is_large() ? present.words[w] : all_bits);
            });
        }
    }

private:
    // What a block's byte holds. One that is `exposed` is touched too.
    static constexpr std::uint8_t untouched = 0, touched = 1, exposed = 2;

    [[nodiscard]] RECS_INLINE const column_layout& place() const { return tables_.layout->columns[c_]; }
    [[nodiscard]] RECS_INLINE std::uint8_t* states() const {
        return tables_.at<std::uint8_t>(place().touched);
    }
    [[nodiscard]] RECS_INLINE std::size_t block_slots() const {
        return std::size_t{1} << place().block_shift;
    }

    [[nodiscard]] std::size_t clamped(std::size_t slot) const {
        return slot < tables_.layout->capacity ? slot : tables_.layout->capacity;
    }

    [[nodiscard]] slot_range slots_of(std::size_t block) const {
        return {block * block_slots(), clamped((block + 1) * block_slots())};
    }

    template <class F>
    void for_each_touched(F&& f) const {
        if (policy().is_tag()) {
            return;
        }
        for_each_chunk_with_history(tables_, [&](std::size_t chunk) {
            const std::size_t end = clamped((chunk + 1) * chunk_slots);
            for (std::size_t slot = chunk * chunk_slots; slot < end; slot += block_slots()) {
                if (states()[slot >> place().block_shift] != untouched) {
                    f(slot >> place().block_shift);
                }
            }
        });
    }

    // These four are static, so that the hot path need not keep a column in memory.
    RECS_COLD static void prepare(scene_tables tables, component_id c, std::size_t block) {
        const column self{tables, c};
        const slot_range range = self.slots_of(block);
        pages::commit(self.policy().at(self.values(), range.first), range.size() * self.policy().size());
        self.use_huge_page_if_filled(block);
        if (!self.policy().is_managed() && !self.policy().is_all_zero(self.default_value())) {
            self.put_defaults(range);
        }
        store_shared(self.states()[block], touched);
        add_history(tables, range.first / chunk_slots, had_data);
    }

    RECS_NOINLINE static void touch_each(scene_tables tables, component_id c, std::size_t w, word bits) {
        for_each_bit(bits, w, [&](std::size_t slot) { column{tables, c}.touch(slot); });
    }

    RECS_NOINLINE static void unmark_unless_exposed(scene_tables tables, component_id c, std::size_t slot) {
        const column self{tables, c};
        if (self.states()[slot >> self.place().block_shift] != exposed) {
            leftovers{tables, c}.unmark(slot / word_bits, bit_of(slot));
        }
    }

    RECS_COLD static void expose_block(scene_tables tables, component_id c, std::size_t block) {
        const column self{tables, c};
        self.touch(self.slots_of(block).first);
        leftovers{tables, c}.mark(self.slots_of(block));
        self.states()[block] = exposed;
    }

    // A column that has just filled a huge page's worth is likely to go on, and one huge page takes
    // one fault and one TLB entry in place of 512. It can at most double what is resident.
    void use_huge_page_if_filled(std::size_t block) const {
        const std::size_t block_bytes = block_slots() * policy().size();
        const std::size_t bytes = tables_.layout->capacity * policy().size();
        const std::size_t into_page =
            reinterpret_cast<std::uintptr_t>(values() + block * block_bytes) % pages::huge_size;
        const std::size_t page_end = block * block_bytes + (pages::huge_size - into_page);
        if (page_end < pages::huge_size || page_end > bytes) {
            return;
        }
        // From the far end, where a column that fills in order has nothing yet.
        const std::size_t first = (page_end - pages::huge_size) / block_bytes;
        for (std::size_t other = (page_end - 1) / block_bytes + 1; other-- != first;) {
            if (other != block && load_shared(states()[other]) == untouched) {
                return;
            }
        }
        pages::use_huge_around(values() + page_end, bytes - page_end >= pages::huge_size);
    }

    [[nodiscard]] bool holds_any(slot_range range) const {
        word held = 0;
        for_each_word_in(range,
                         [&](std::size_t w, word bits) { held |= presence(tables_, c_).words[w] & bits; });
        return held != 0;
    }

    void put_defaults_where_absent(slot_range range) const {
        if (policy().is_managed()) {
            return;
        }
        for_each_word_in(range, [&](std::size_t w, word bits) {
            for_each_bit(bits & ~presence(tables_, c_).words[w], w,
                         [&](std::size_t slot) { put_default(slot); });
        });
    }

    scene_tables tables_;
    component_id c_;
};

}  // namespace recs::detail
