// Fits the presence in a save to today's hierarchies.
#pragma once

#include <cstddef>

#include "recs/detail/base/sorting.h"
#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/schema/schema.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

// Slots of one word that hold a component.
struct held_word {
    std::size_t w;
    word bits;
    component_id component;
};

using held_words = arena_list<held_word>;

template <class Schema>
constexpr bool has_hierarchies() {
    bool any = false;
    for (component_id c = 0; c != schema<Schema>::components::size; ++c) {
        any = any || schema<Schema>::storage[c].subtree_end != c + 1;
    }
    return any;
}

// A component may have been moved under a parent since the save. This gives each parent the slots of
// its children, and refuses a slot that two siblings hold.
// `held` goes by component.
inline bool complete_hierarchies(frame_reader& in, scene_tables tables, held_words* held) {
    arena scratch;
    held_words below;
    for (component_id parent = tables.layout->components; parent-- != 0;) {
        below.truncate(0);
        for (component_id c = parent + 1; c != tables.row(parent).subtree_end;
             c = tables.row(c).subtree_end) {
            for (const held_word& each : held[c]) {
                below.add(scratch, {each.w, each.bits, c});
            }
        }
        merge_sort(below.begin(), below.end(),
                   [](const held_word& a, const held_word& b) { return a.w < b.w; });
        for (const held_word *first = below.begin(), *next = first; first != below.end(); first = next) {
            word taken = 0;
            for (; next != below.end() && next->w == first->w; taken |= next++->bits) {
                // A child's own entries may overlap, since its children add to them.
                for (const held_word* rival = first; rival != next; ++rival) {
                    if (const word both = rival->bits & next->bits;
                        both != 0 && rival->component != next->component) {
                        return in.refuse({"the entity at index ", next->w * word_bits + lowest(both),
                                          " has both '", tables.row(rival->component).name, "' and '",
                                          tables.row(next->component).name, "', which are siblings"});
                    }
                }
            }
            held[parent].add(in.memory(), {first->w, taken, parent});
        }
    }
    return true;
}

}  // namespace recs::detail
