// Reads a save's word lists: entries in rising order that each begin with a word's number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

// Calls f(w) for each entry of a list of words. `f` reads the rest of the entry.
template <class F>
bool read_words(frame_reader& in, F&& f) {
    for (std::size_t lowest_next = 0;;) {
        const auto w = in.get<std::uint32_t>();
        if (!in.ok() || w == no_more_words) {
            return in.ok();
        }
        if (w < lowest_next) {
            return in.malformed("its words are out of order");
        }
        lowest_next = std::size_t{w} + 1;
        f(std::size_t{w});
    }
}

inline word slots_below_capacity(scene_tables tables, std::size_t w) {
    return w < tables.layout->words ? bits_within(tables.layout->capacity, w) : 0;
}

inline bool check_capacity(frame_reader& in, scene_tables tables, std::size_t w, word used) {
    const word beyond = used & ~slots_below_capacity(tables, w);
    return beyond == 0 ||
           in.refuse("the save has an entity at index " +
                     std::to_string(std::uint64_t{w} * word_bits + highest(beyond)) +
                     ", which a capacity of " + std::to_string(tables.layout->capacity) + " cannot hold");
}

}  // namespace recs::detail
