// A component's values: one array by slot, which is given memory a block at a time. A block is
// *touched* once that has happened, and then holds a value in every slot, present or not.
//
// Invariants: an untouched block is zero bytes, and a block with a present slot is touched.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/base/pages.h"
#include "recs/detail/base/shared_access.h"
#include "recs/detail/storage/history.h"
#include "recs/detail/storage/layout.h"
#include "recs/detail/storage/presence.h"

namespace recs::detail {

// The blocks [first, last).
struct block_range {
    std::size_t first, last;
};

class column {
public:
    RECS_INLINE column(scene_tables tables, component_id c) : tables_{tables}, c_{c} {}

    [[nodiscard]] RECS_INLINE const storage_policy& policy() const { return tables_.row(c_).policy; }
    // For storage_policy::at().
    [[nodiscard]] RECS_INLINE std::byte* values() const { return tables_.at<std::byte>(place().data); }
    [[nodiscard]] RECS_INLINE std::byte* default_value() const {
        return tables_.at<std::byte>(place().default_value);
    }

    // One slot

    RECS_INLINE void touch(std::size_t slot) const {
        const std::size_t block = slot >> place().block_shift;
        if (!policy().is_tag() && !touched()[block]) [[unlikely]] {
            prepare(tables_, c_, block);
        }
    }

    void move_in(std::size_t slot, std::byte* value) const {
        touch(slot);
        policy().move(policy().at(values(), slot), value);
    }

    void put_default(std::size_t slot) const {
        touch(slot);
        policy().copy(policy().at(values(), slot), default_value());
    }

    // Whole blocks

    [[nodiscard]] std::size_t blocks() const {
        return policy().is_tag() ? 0 : ((slots() - 1) >> place().block_shift) + 1;
    }

    [[nodiscard]] std::size_t bytes_in(block_range range) const { return slots_in(range) * policy().size(); }

    // The first run of touched blocks from `block` on. It is empty when there is none.
    [[nodiscard]] block_range next_touched_run(std::size_t block) const {
        const std::size_t first = next_touched({block, blocks()});
        return {first, next_untouched({first, blocks()})};
    }

    void copy_out(block_range range, std::byte* to) const {
        policy().copy(to, block_values(range.first), slots_in(range));
    }

    void copy_in(block_range range, const std::byte* from) const {
        if (next_untouched(range) != range.last) {
            pages::commit(block_values(range.first), bytes_in(range));
            std::memset(touched() + range.first, 1, range.last - range.first);
        }
        policy().copy(block_values(range.first), from, slots_in(range));
    }

    // Puts C{} in every slot of the touched ones, which keep their memory.
    void put_defaults(block_range range) const {
        for (; (range.first = next_touched(range)) != range.last; ++range.first) {
            fill(range.first);
        }
    }

    void put_defaults() const { put_defaults({0, blocks()}); }

    // Puts C{} in every absent slot, and gives back the blocks that have no other.
    void shrink() const {
        std::size_t first_unused = 0;
        for (std::size_t block = 0; block < blocks(); ++block) {
            if (touched()[block] && holds_any(block)) {
                give_back({first_unused, block});
                put_defaults_where_absent(block);
                first_unused = block + 1;
            }
        }
        give_back({first_unused, blocks()});
    }

private:
    [[nodiscard]] RECS_INLINE const column_layout& place() const { return tables_.layout->columns[c_]; }
    [[nodiscard]] RECS_INLINE bool* touched() const { return tables_.at<bool>(place().touched); }
    [[nodiscard]] std::size_t slots() const { return tables_.layout->words * word_bits; }

    // Also takes blocks(), for the end of the last block.
    [[nodiscard]] std::size_t first_slot(std::size_t block) const {
        const std::size_t slot = block << place().block_shift;
        return slot < slots() ? slot : slots();
    }

    [[nodiscard]] std::size_t slots_in(block_range range) const {
        return first_slot(range.last) - first_slot(range.first);
    }

    [[nodiscard]] std::byte* block_values(std::size_t block) const {
        return policy().at(values(), first_slot(block));
    }

    // Or range.last. It looks only into the chunks that have a history.
    [[nodiscard]] std::size_t next_touched(block_range range) const {
        while (range.first < range.last) {
            const std::size_t chunk = first_slot(range.first) / chunk_slots;
            if (chunk_history(tables_)[chunk] == 0) {
                range.first = next_with_history(tables_, chunk) * chunk_slots >> place().block_shift;
            } else if (touched()[range.first]) {
                return range.first;
            } else {
                ++range.first;
            }
        }
        return range.last;
    }

    // Or range.last.
    [[nodiscard]] std::size_t next_untouched(block_range range) const {
        const auto* const found =
            static_cast<const bool*>(std::memchr(touched() + range.first, 0, range.last - range.first));
        return found == nullptr ? range.last : static_cast<std::size_t>(found - touched());
    }

    void fill(std::size_t block) const {
        policy().fill(block_values(block), slots_in({block, block + 1}), default_value());
    }

    // Static, so that the hot path need not keep a column in memory.
    RECS_COLD static void prepare(scene_tables tables, component_id c, std::size_t block) {
        const column self{tables, c};
        pages::commit(self.block_values(block), self.bytes_in({block, block + 1}));
        self.use_huge_page_if_filled(block);
        if (!self.policy().is_all_zero(self.default_value())) {
            self.fill(block);
        }
        store_shared(self.touched()[block], true);
        // Threads that meet here all add the same flag.
        std::uint8_t& history = chunk_history(tables)[self.first_slot(block) / chunk_slots];
        store_shared(history, static_cast<std::uint8_t>(load_shared(history) | had_data));
    }

    // A column that has just filled a huge page's worth is likely to go on, and one huge page takes
    // one fault and one TLB entry in place of 512. It can at most double what is resident.
    void use_huge_page_if_filled(std::size_t block) const {
        const std::size_t block_bytes = bytes_in({0, 1});
        const std::size_t bytes = bytes_in({0, blocks()});
        const std::size_t into_page =
            reinterpret_cast<std::uintptr_t>(block_values(block)) % pages::huge_size;
        const std::size_t page_end = block * block_bytes + (pages::huge_size - into_page);
        if (page_end < pages::huge_size || page_end > bytes) {
            return;
        }
        // From the far end, where a column that fills in order has nothing yet.
        const std::size_t first = (page_end - pages::huge_size) / block_bytes;
        for (std::size_t other = (page_end - 1) / block_bytes + 1; other-- != first;) {
            if (other != block && !load_shared(touched()[other])) {
                return;
            }
        }
        pages::use_huge_around(values() + page_end, bytes - page_end >= pages::huge_size);
    }

    [[nodiscard]] bool holds_any(std::size_t block) const {
        word held = 0;
        for (std::size_t slot = first_slot(block); slot < first_slot(block + 1); slot += word_bits) {
            held |= presence(tables_, c_).words[slot / word_bits];
        }
        return held != 0;
    }

    void put_defaults_where_absent(std::size_t block) const {
        for (std::size_t w = first_slot(block) / word_bits; w < first_slot(block + 1) / word_bits; ++w) {
            for_each_bit(~presence(tables_, c_).words[w], w, [&](std::size_t slot) { put_default(slot); });
        }
    }

    // Takes the whole gap at once, because blocks do not begin on page boundaries.
    void give_back(block_range gap) const {
        bool destroyed = false;
        for (std::size_t block = gap.first; block < gap.last; ++block) {
            if (touched()[block]) {
                if (!destroyed) {
                    policy().destroy(block_values(gap.first), slots_in(gap));
                    destroyed = true;
                }
                touched()[block] = false;
            }
        }
    }

    scene_tables tables_;
    component_id c_;
};

}  // namespace recs::detail
