// A component's data: one array by index, prepared a block at a time.
//
// Invariants: an untouched block is zero bytes, and a block with a present slot is touched.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

#include "recs/detail/base/pages.h"
#include "recs/detail/storage/layout.h"
#include "recs/detail/storage/presence.h"

namespace recs::detail {

class column {
public:
    RECS_INLINE column(scene_tables tables, component_id c) : tables_{tables}, c_{c} {}

    [[nodiscard]] RECS_INLINE std::size_t slot_size() const { return tables_.row(c_).size; }
    [[nodiscard]] RECS_INLINE std::byte* data() const { return tables_.at<std::byte>(place().data); }
    [[nodiscard]] RECS_INLINE std::byte* default_value() const {
        return tables_.at<std::byte>(place().default_value);
    }
    [[nodiscard]] RECS_INLINE bool* touched() const { return tables_.at<bool>(place().touched); }

    [[nodiscard]] std::size_t blocks() const {
        return slot_size() == 0 ? 0 : ((slots() - 1) >> place().block_shift) + 1;
    }

    // Also takes blocks(), for the end of the last block.
    [[nodiscard]] std::size_t first_slot(std::size_t block) const {
        const std::size_t slot = block << place().block_shift;
        return slot < slots() ? slot : slots();
    }

    [[nodiscard]] std::byte* block_data(std::size_t block) const {
        return data() + first_slot(block) * slot_size();
    }

    [[nodiscard]] std::size_t bytes_between(std::size_t first_block, std::size_t last_block) const {
        return (first_slot(last_block) - first_slot(first_block)) * slot_size();
    }

    RECS_INLINE void touch(std::size_t slot) const {
        const std::size_t block = slot >> place().block_shift;
        if (slot_size() != 0 && !touched()[block]) [[unlikely]] {
            prepare(tables_, c_, block);
        }
    }

    void write(std::size_t slot, const void* value) const {
        touch(slot);
        std::memcpy(data() + slot * slot_size(), value, slot_size());
    }

    // Puts C{} in every slot and keeps the memory.
    void refresh() const {
        for (std::size_t block = 0; block < blocks(); ++block) {
            if (touched()[block]) {
                fill(block);
            }
        }
    }

    // Puts C{} in every absent slot, and gives back the blocks that have no other.
    void shrink() const {
        std::size_t first_unused = 0;
        for (std::size_t block = 0; block < blocks(); ++block) {
            if (touched()[block] && holds_any(block)) {
                give_back(first_unused, block);
                refresh_absent(block);
                first_unused = block + 1;
            }
        }
        give_back(first_unused, blocks());
    }

    void fill(std::size_t block) const {
        std::byte* const first = block_data(block);
        const std::size_t bytes = bytes_between(block, block + 1);
        std::memcpy(first, default_value(), slot_size());
        for (std::size_t done = slot_size(); done < bytes; done *= 2) {
            std::memcpy(first + done, first, done < bytes - done ? done : bytes - done);
        }
    }

private:
    [[nodiscard]] RECS_INLINE const column_place& place() const { return tables_.layout->columns[c_]; }
    [[nodiscard]] std::size_t slots() const { return tables_.layout->words * word_bits; }

    // Static, so that the hot path need not keep a column in memory.
    RECS_COLD static void prepare(scene_tables tables, component_id c, std::size_t block) {
        const column self{tables, c};
        pages::commit(self.block_data(block), self.bytes_between(block, block + 1));
        self.use_huge_page_if_filled(block);
        const std::byte* const value = self.default_value();
        const bool is_zero =
            value[0] == std::byte{} && std::memcmp(value, value + 1, self.slot_size() - 1) == 0;
        if (!is_zero) {
            self.fill(block);
        }
        store_shared(self.touched()[block], true);
        // Threads that meet here all add the same flag.
        auto& history =
            tables.at<std::uint8_t>(tables.layout->chunk_history)[self.first_slot(block) / chunk_slots];
        store_shared(history, static_cast<std::uint8_t>(load_shared(history) | had_data));
    }

    // A column that has just filled a huge page's worth is likely to go on, and one huge page takes
    // one fault and one TLB entry in place of 512. It can at most double what is resident.
    void use_huge_page_if_filled(std::size_t block) const {
        const std::size_t block_bytes = bytes_between(0, 1);
        const std::size_t bytes = bytes_between(0, blocks());
        const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block_data(block)) % pages::huge_size;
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
        pages::use_huge_around(data() + page_end, bytes - page_end >= pages::huge_size);
    }

    [[nodiscard]] bool holds_any(std::size_t block) const {
        word held = 0;
        for (std::size_t slot = first_slot(block); slot < first_slot(block + 1); slot += word_bits) {
            held |= presence(tables_, c_).words[slot / word_bits];
        }
        return held != 0;
    }

    void refresh_absent(std::size_t block) const {
        for (std::size_t w = first_slot(block) / word_bits; w < first_slot(block + 1) / word_bits; ++w) {
            for_each_bit(~presence(tables_, c_).words[w], w,
                         [&](std::size_t slot) { write(slot, default_value()); });
        }
    }

    // Takes the whole gap at once, because blocks do not begin on page boundaries.
    void give_back(std::size_t first_block, std::size_t last_block) const {
        bool discarded = false;
        for (std::size_t block = first_block; block < last_block; ++block) {
            if (touched()[block]) {
                if (!discarded) {
                    pages::discard(block_data(first_block), bytes_between(first_block, last_block));
                    discarded = true;
                }
                touched()[block] = false;
            }
        }
    }

    scene_tables tables_;
    component_id c_;
};

// Every slot of a tag is the same object.
template <class C>
RECS_INLINE C& element(std::byte* data, [[maybe_unused]] std::size_t slot) {
    C* const first = static_cast<C*>(static_cast<void*>(data));
    if constexpr (std::is_empty_v<C>) {
        return *first;
    } else {
        return first[slot];
    }
}

}  // namespace recs::detail
