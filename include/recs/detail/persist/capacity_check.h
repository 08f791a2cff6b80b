// Whether the slots in a save fit today's capacity.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

inline word slots_below_capacity(scene_tables tables, std::size_t w) {
    return w < tables.layout->words ? bits_within(tables.layout->capacity, w) : 0;
}

RECS_COLD inline bool refuse_index(frame_reader& in, std::uint64_t entity_index, index capacity) {
    return in.refuse({"the save has an entity at index ", entity_index, ", which a capacity of ", capacity,
                      " cannot hold"});
}

inline bool check_capacity(frame_reader& in, scene_tables tables, std::size_t w, word used) {
    const word beyond = used & ~slots_below_capacity(tables, w);
    return beyond == 0 ||
           refuse_index(in, std::uint64_t{w} * word_bits + highest(beyond), tables.layout->capacity);
}

}  // namespace recs::detail
