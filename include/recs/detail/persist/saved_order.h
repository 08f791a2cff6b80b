// The order in the save of a packed scene, whose other sections go by slot.
//
// A packed scene takes the order over. One that is not packed, or that lacks some of those slots, puts each
// entity in the slot of its index instead.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/sorting.h"
#include "recs/detail/persist/capacity_check.h"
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
    RECS_NOINLINE void read(frame_reader& in, section_reader& sections, scene_tables tables) {
        if (sections.open("order")) {
            read_words(in, [&](std::size_t w, word moved) {
                words_.add(in.memory(), {w, moved, indices_.size()});
                const std::byte* const bytes = in.take(population(moved) * sizeof(index));
                for (std::size_t i = 0; bytes != nullptr && i != population(moved); ++i) {
                    indices_.add(in.memory(), read_little<index>(bytes + i * sizeof(index)));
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

    // Whether all of a saved word's slots go where the save has them.
    [[nodiscard]] bool keeps_word(std::size_t w) const { return !by_index_ || find(w) == nullptr; }

    // Where a saved slot goes.
    [[nodiscard]] RECS_NOINLINE std::size_t destination_of(std::size_t slot) const {
        return by_index_ ? saved_index_in(slot) : slot;
    }

    // The index of the entity that goes to this slot.
    [[nodiscard]] index index_in(std::size_t destination) const {
        return static_cast<index>(by_index_ ? destination : saved_index_in(destination));
    }

    // For a packed scene.
    void apply(scene_tables tables) const {
        const order places{tables};
        places.for_each_moved_word([&](std::size_t w, word moved) {
            for_each_bit(moved, w, [&](std::size_t slot) { places.put(static_cast<index>(slot), slot); });
        });
        for (const moved_word& each : words_) {
            if (!by_index_ && each.moved != 0) {
                const index* next = indices_.begin() + each.first;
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
        return search(w);
    }

    [[nodiscard]] RECS_NOINLINE const moved_word* search(std::size_t w) const {
        const moved_word* const found =
            find_boundary(words_.begin(), words_.end(), [&](const moved_word& each) { return each.w < w; });
        return found != words_.end() && found->w == w ? found : nullptr;
    }

    static std::size_t place_of(const moved_word& in, std::size_t slot) {
        return in.first + population(in.moved & ~bits_from(slot));
    }

    [[nodiscard]] std::size_t saved_index_in(std::size_t slot) const {
        const moved_word* const found = find(slot / word_bits);
        return found != nullptr && (found->moved & bit_of(slot)) != 0 ? indices_[place_of(*found, slot)]
                                                                      : slot;
    }

    // Whether the indices are the numbers of the moved slots, each once.
    [[nodiscard]] bool is_permutation() const {
        arena memory;
        word* const taken = arena_list<word>{}.add_many(memory, words_for(indices_.size()));
        for (const index i : indices_) {
            const moved_word* const found = find(i / word_bits);
            if (found == nullptr || (found->moved & bit_of(i)) == 0) {
                return false;
            }
            const std::size_t place = place_of(*found, i);
            if (test_bit(taken, place)) {
                return false;
            }
            taken[place / word_bits] |= bit_of(place);
        }
        return true;
    }

    arena_list<moved_word> words_;
    arena_list<index> indices_;
    bool by_index_ = false;
};

// Reads a word list, and gives where its slots go: a word at once, or one by one as they rise in the save.
class destination_reader {
public:
    destination_reader(frame_reader& in, const saved_order& order) : entries_{in}, order_{order} {}

    // False at the end of the list.
    bool next(std::size_t& w, word& bits) {
        return order_.goes_by_index() ? next_by_index(w, bits) : entries_.next(w, bits);
    }

private:
    RECS_NOINLINE bool next_by_index(std::size_t& w, word& bits) {
        while (left_ == 0) {
            if (!entries_.next(w, bits)) {
                return false;
            }
            if (order_.keeps_word(w)) {
                return true;
            }
            split_word_ = w;
            left_ = bits;
        }
        const std::size_t destination = order_.destination_of(split_word_ * word_bits + lowest(left_));
        left_ &= left_ - 1;
        w = destination / word_bits;
        bits = bit_of(destination);
        return true;
    }

    word_list_reader entries_;
    const saved_order& order_;
    // An entry that is given slot by slot, and what is left of it.
    std::size_t split_word_ = 0;
    word left_ = 0;
};

}  // namespace recs::detail
