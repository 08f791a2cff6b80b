// The order in the save of a packed scene, whose other sections go by slot.
//
// A packed scene takes the order over. One that is not packed, or that lacks some of those slots, puts each
// entity in the slot of its index instead.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "recs/detail/persist/sections.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/storage/order.h"

namespace recs::detail {

class saved_order {
public:
    static void write(section_writer& out, scene_tables tables) {
        out.begin_section("order", true);
        word_list_writer words{out};
        order{tables}.for_each_moved_word([&](std::size_t w, word moved) {
            words.add(w, moved);
            raw_writer room{out.take(population(moved) * sizeof(index))};
            for_each_bit(moved, w, [&](std::size_t slot) { room.put(order{tables}.index_of(slot)); });
        });
        words.finish();
    }

    // Before any section that goes by slot.
    void read(frame_reader& in, section_reader& sections, scene_tables tables) {
        if (sections.open("order")) {
            detail::read_words(in, [&](std::size_t w, word moved) {
                words_.push_back({w, moved, indices_.size()});
                const std::byte* const bytes = in.take(population(moved) * sizeof(index));
                for (std::size_t i = 0; bytes != nullptr && i != population(moved); ++i) {
                    indices_.push_back(read_little<index>(bytes + i * sizeof(index)));
                }
                by_index_ =
                    by_index_ || !tables.layout->packed || (moved & ~slots_below_capacity(tables, w)) != 0;
            });
        }
        if (in.ok() && !is_permutation()) {
            in.malformed("its order does not give each index one slot");
        }
        if (!tables.layout->packed || by_index_) {
            sections.pass_over("packing");
        }
    }

    // Whether entities go to other slots than the save has them in.
    [[nodiscard]] bool goes_by_index() const { return by_index_; }

    // Calls f(w, bits) with where the saved slots go: all at once, or one by one as they rise in the save.
    template <class F>
    void for_each_target(std::size_t w, word bits, F&& f) const {
        const moved_word* const found = by_index_ ? find(w) : nullptr;
        if (found == nullptr) {
            f(w, bits);
            return;
        }
        for_each_bit(bits, w, [&](std::size_t slot) {
            const std::size_t target =
                (found->moved & bit_of(slot)) != 0 ? indices_[place_of(*found, slot)] : slot;
            f(target / word_bits, bit_of(target));
        });
    }

    // The index of the entity that goes to this slot.
    [[nodiscard]] index index_in(std::size_t target) const {
        const moved_word* const found = by_index_ ? nullptr : find(target / word_bits);
        return found != nullptr && (found->moved & bit_of(target)) != 0 ? indices_[place_of(*found, target)]
                                                                        : static_cast<index>(target);
    }

    // for_each_target() for each entry of a word list.
    template <class F>
    void read_words(frame_reader& in, F&& f) const {
        detail::read_words(in, [&](std::size_t w, word bits) { for_each_target(w, bits, f); });
    }

    // For a packed scene.
    void apply(scene_tables tables) const {
        const order places{tables};
        places.for_each_moved_word([&](std::size_t w, word moved) {
            for_each_bit(moved, w, [&](std::size_t slot) { places.put(static_cast<index>(slot), slot); });
        });
        for (const moved_word& each : words_) {
            if (!by_index_ && each.moved != 0) {
                const index* next = indices_.data() + each.first;
                for_each_bit(each.moved, each.w, [&](std::size_t slot) { places.put(*next++, slot); });
                add_history(tables, each.w / word_bits, had_slots | had_generations | had_moves);
            }
        }
    }

private:
    struct moved_word {
        std::size_t w;
        word moved;
        std::size_t first;  // Among the indices.
    };

    [[nodiscard]] const moved_word* find(std::size_t w) const {
        // The words rise, so one that is where an unbroken list would have it needs no search.
        if (w < words_.size() && words_[w].w == w) {
            return &words_[w];
        }
        const auto found =
            std::lower_bound(words_.begin(), words_.end(), w,
                             [](const moved_word& each, std::size_t wanted) { return each.w < wanted; });
        return found != words_.end() && found->w == w ? &*found : nullptr;
    }

    static std::size_t place_of(const moved_word& in, std::size_t slot) {
        return in.first + population(in.moved & ~bits_from(slot));
    }

    // Whether the indices are the numbers of the moved slots, each once.
    [[nodiscard]] bool is_permutation() const {
        std::vector<bool> taken(indices_.size());
        return std::all_of(indices_.begin(), indices_.end(), [&](index i) {
            const moved_word* const found = find(i / word_bits);
            if (found == nullptr || (found->moved & bit_of(i)) == 0 || taken[place_of(*found, i)]) {
                return false;
            }
            taken[place_of(*found, i)] = true;
            return true;
        });
    }

    std::vector<moved_word> words_;
    std::vector<index> indices_;
    bool by_index_ = false;
};

}  // namespace recs::detail
