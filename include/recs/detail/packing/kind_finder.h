// Splits the entities of a word by kind, which here is the lasting components that they hold.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/buffer.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

// The slots of a word that would be in use after a save and a load. Nothing may be pending.
inline word saved_slots(scene_tables tables, std::size_t w) {
    word used = placement{tables}.created()[w];
    if (placement{tables}.uncreated()[w] != 0) {
        for_each_type_in_chunk(tables, w / word_bits, 0, tables.layout->components, [&](component_id c) {
            used |= (tables.row(c).flags & unsaved) == 0 ? presence(tables, c).words[w] : 0;
        });
    }
    return used;
}

// A child takes its parent's term back out, so the sum over an entity is what kind_key() gives, and
// `create` can be told which words suit it.
inline void set_sorted_by(scene_tables tables, component_id c, bool sorted) {
    const component_id parent = tables.row(c).parent;
    const column_layout* const columns = tables.layout->columns;
    tables.packing_of(c).key_term =
        sorted ? columns[c].kind_term - (parent != no_parent ? columns[parent].kind_term : 0) : 0;
}

class kind_finder {
public:
    // Calls f(key, slots) for each kind among `slots`, which is not zero. `f` may move those that it is
    // given, but must not use this finder.
    template <class F>
    RECS_INLINE void split(scene_tables tables, std::size_t w, word slots, F&& f) {
        std::uint64_t shared = 0;
        mixed_.clear();
        for (std::size_t t = 0; t != tables.layout->type_words; ++t) {
            for_each_bit(types_in_chunk(tables, w / word_bits)[t], t, [&](std::size_t c) {
                const std::uint64_t term = tables.packing_of(static_cast<component_id>(c)).key_term;
                const word holders = presence(tables, static_cast<component_id>(c)).words[w] & slots;
                if (holders == slots) {
                    shared += term;
                } else if (holders != 0 && term != 0) {
                    *mixed_.extend(1) = {holders, term};
                }
            });
        }
        while (slots != 0) {
            const std::size_t first = lowest(slots);
            std::uint64_t key = shared;
            word alike = slots;
            for (const mixed_component& each : mixed_) {
                const word held = 0 - (each.holders >> first & 1U);
                key += each.term & held;
                alike &= ~(each.holders ^ held);
            }
            slots ^= alike;
            f(key | kind_key_mark, alike);
        }
    }

private:
    // One that only some of the slots hold.
    struct mixed_component {
        word holders;
        std::uint64_t term;
    };

    buffer<mixed_component> mixed_;
};

}  // namespace recs::detail
