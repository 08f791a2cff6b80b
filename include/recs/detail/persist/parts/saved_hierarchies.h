// Fits the presence in a save to today's hierarchies.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

// Slots of one word that hold a component.
struct held_word {
    std::size_t w;
    word bits;
    component_id component;
};

// A component may have been moved under a parent since the save. This gives each parent the slots of
// its children, and refuses a slot that two siblings hold.
inline bool complete_hierarchies(frame_reader& in, scene_tables tables,
                                 std::vector<std::vector<held_word>>& held) {
    for (component_id parent = tables.layout->components; parent-- != 0;) {
        std::vector<held_word> below;
        for (component_id c = parent + 1; c != tables.row(parent).subtree_end;
             c = tables.row(c).subtree_end) {
            for (const held_word& each : held[c]) {
                below.push_back({each.w, each.bits, c});
            }
        }
        std::sort(below.begin(), below.end(), [](const held_word& a, const held_word& b) {
            return std::pair{a.w, a.component} < std::pair{b.w, b.component};
        });
        for (auto first = below.begin(), next = first; first != below.end(); first = next) {
            word taken = 0;
            for (; next != below.end() && next->w == first->w; taken |= next++->bits) {
                // A child's own entries may overlap, since its children add to them.
                const auto rival = std::find_if(first, next, [&](const held_word& each) {
                    return each.component != next->component && (each.bits & next->bits) != 0;
                });
                if (rival != next) {
                    return in.refuse("the entity at index " +
                                     std::to_string(next->w * word_bits + lowest(rival->bits & next->bits)) +
                                     " has both '" + tables.row(rival->component).name + "' and '" +
                                     tables.row(next->component).name + "', which are siblings");
                }
            }
            held[parent].push_back({first->w, taken, parent});
        }
    }
    return true;
}

}  // namespace recs::detail
