// The values of one managed component, read from a save before the scene changes.
#pragma once

#include <cstddef>
#include <deque>
#include <utility>

#include "recs/detail/base/index_map.h"
#include "recs/detail/persist/erased_values.h"
#include "recs/detail/persist/parts/saved_hierarchies.h"

namespace recs::detail {

class loaded_slots : public erased_values {
public:
    // The slots of the word that have a value.
    [[nodiscard]] word in_word(std::size_t w) const {
        const index place = places_.find(static_cast<index>(w));
        return place != no_index ? words_[place] : 0;
    }

protected:
    void note(std::size_t slot) {
        index& place = places_[static_cast<index>(slot / word_bits)];
        if (place == no_index) {
            words_.add(memory_);
            place = static_cast<index>(words_.size() - 1);
        }
        words_[place] |= bit_of(slot);
    }

private:
    arena memory_;
    arena_list<word> words_;
    index_map places_;  // Among `words_`, by the number of a word.
};

template <class C>
class loaded_values : public loaded_slots {
public:
    // A C{} for the slot.
    C& add(std::size_t slot) {
        note(slot);
        return items_.emplace_back(slot).value;
    }

    // The save has no value for a component that was a tag, or that only its children imply.
    void add_missing(const held_words& held) {
        for (const held_word& each : held) {
            for_each_bit(each.bits & ~in_word(each.w), each.w, [&](std::size_t slot) { add(slot); });
        }
    }

    // Calls f(slot, C&&).
    void give(auto& f) {
        for (item& each : items_) {
            f(each.slot, std::move(each.value));
        }
    }

private:
    struct item {
        explicit item(std::size_t place) : slot{place} {}

        C value{};
        std::size_t slot;
    };

    std::deque<item> items_;  // A deque, because it grows without moving or copying them.
};

}  // namespace recs::detail
