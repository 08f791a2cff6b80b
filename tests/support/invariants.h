// Checks a scene's tables against each other, from the invariants that the runtime's headers state.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "recs/scene.h"

namespace invariants {

using namespace recs::detail;

inline const char* broken_order(scene_tables tables) {
    for (std::size_t slot = 0; tables.layout->packed && slot < tables.layout->capacity; ++slot) {
        const recs::index i = order{tables}.index_of(slot);
        if (i >= tables.layout->capacity || order{tables}.slot_of(i) != slot) {
            return "the order is not a permutation";
        }
        if (i != slot && (chunk_history(tables)[slot / chunk_slots] & had_moves) == 0) {
            return "a chunk's history lacks its moves";
        }
    }
    return nullptr;
}

inline const char* broken_presence(scene_tables tables, component_id c) {
    const bit_levels<const word> levels = presence(tables, c);
    const component_id parent = tables.row(c).parent;
    std::size_t count = 0;
    for (std::size_t w = 0; w < tables.layout->words; ++w) {
        const word bits = levels.words[w];
        count += population(bits);
        if (test_bit(levels.chunks, w) != (bits != 0) ||
            (bits & ~bits_within(tables.layout->capacity, w)) != 0) {
            return "a word of presence disagrees with its chunk, or passes the capacity";
        }
        if (parent != no_parent && (bits & ~presence(tables, parent).words[w]) != 0) {
            return "a child is present without its parent";
        }
        for (component_id next = tables.row(c).subtree_end;
             parent != no_parent && next < tables.row(parent).subtree_end; ++next) {
            if ((bits & presence(tables, next).words[w]) != 0) {
                return "two siblings are present";
            }
        }
    }
    for (std::size_t chunk = 0; chunk < tables.layout->chunks; ++chunk) {
        const bool occurs = levels.chunks[chunk] != 0;
        if (test_bit(levels.regions, chunk) != occurs ||
            test_bit(types_in_chunk(tables, chunk), c) != occurs) {
            return "a chunk of presence disagrees with its region or its mask of types";
        }
    }
    return count == present_count(tables, c) ? nullptr : "a count is wrong";
}

inline const char* broken_occupancy(scene_tables tables) {
    const placement places{tables};
    std::size_t in_use = 0;
    std::size_t uncreated = 0;
    std::vector<std::uint64_t> current(kind_limit);
    for (std::size_t w = tables.layout->words; w-- != 0;) {
        in_use += population(places.used(w));
        uncreated += population(places.uncreated()[w]);
        if (places.uncreated()[w] != (held_slots(tables, w) & ~places.created()[w]) ||
            (places.uncreated()[w] & ~slots{tables}.spent()[w]) != 0 ||
            (places.created()[w] & slots{tables}.spent()[w]) != 0) {
            return "the created, uncreated and spent bits disagree";
        }
        if ((places.next_occupied(w) == w) != (places.used(w) != 0)) {
            return "the summary of occupied words is wrong";
        }
        if ((chunk_history(tables)[w / word_bits] & had_generations) == 0 &&
            nonzero_items(slots{tables}.generations() + w * word_bits) != 0) {
            return "a chunk's history lacks its generations";
        }
        if (places.owners()[w] != 0 && places.free(w) != 0) {
            current[places.owners()[w] - 1U] = w + 1;
        }
    }
    for (std::size_t entry = 0; entry < kind_limit; ++entry) {
        if (places.kinds()[entry].current != current[entry]) {
            return "a kind is not filling its lowest open word";
        }
    }
    const slot_totals totals = slots{tables}.totals();
    return totals.in_use == in_use && totals.uncreated == uncreated ? nullptr : "a total is wrong";
}

inline const char* broken_rings(link_table link) {
    const scene_tables tables = link.tables();
    const slots all{tables};
    std::size_t in_rings = 0;
    for (recs::index i = 0; i < tables.layout->capacity; ++i) {
        const std::size_t slot = all.slot_of(i);
        const bool holds = is_present(tables, link.row().component, slot);
        const recs::entity target = holds ? link.row().target_in(link.value(slot)) : recs::null;
        if (link.target_of(i) != target.index() || (holds && !all.alive(target))) {
            return "a link dangles, or its node has another target";
        }
        if (link.is_target(i) != (link.holder_count(i) != 0) ||
            (link.is_target(i) && !all.is_created(slot))) {
            return "a target is not marked as one, or is not created";
        }
        bool closes = true;
        link.for_each_holder(i, [&](recs::index holder) {
            ++in_rings;
            closes = closes && link.target_of(holder) == i &&
                     link.nodes()[link.nodes()[holder].next].previous == holder;
        });
        if (!closes || test_bit(tables.at<word>(tables.layout->doomed), i)) {
            return "a ring of holders is broken, or a cascade has left a mark";
        }
    }
    return in_rings == present_count(tables, link.row().component) ? nullptr : "a holder is in no ring";
}

// Empty when all hold. It changes nothing, so occupancy is checked only while no slot is pending.
inline std::string first_broken(scene_tables tables) {
    const char* found = broken_order(tables);
    for (component_id c = 0; found == nullptr && c < tables.layout->components; ++c) {
        found = broken_presence(tables, c);
    }
    for_each_link(tables, [&](link_table link) { found = found != nullptr ? found : broken_rings(link); });
    if (found == nullptr && slots{tables}.totals().unsettled == 0) {
        found = broken_occupancy(tables);
    }
    return found != nullptr ? found : "";
}

}  // namespace invariants

template <class Schema>
std::string broken_invariant(const recs::scene<Schema>& scene) {
    return invariants::first_broken(recs::detail::core_of(scene).tables());
}

// The index in each slot, in use or not.
template <class Schema>
std::vector<recs::index> order_of(const recs::scene<Schema>& scene) {
    std::vector<recs::index> indices(scene.capacity());
    for (std::size_t slot = 0; slot < indices.size(); ++slot) {
        indices[slot] = recs::detail::order{recs::detail::core_of(scene).tables()}.index_of(slot);
    }
    return indices;
}

// Whether a packed scene has planned moves that it has yet to make.
template <class Schema>
bool is_moving([[maybe_unused]] const recs::scene<Schema>& scene) {
    if constexpr (recs::detail::packed_schema<Schema>) {
        return recs::detail::core_of(scene).state().packing.now.phase == recs::detail::packer::phase::moving;
    } else {
        return false;
    }
}
