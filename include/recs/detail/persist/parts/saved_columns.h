// The components of a save that is being loaded, without their types: their entries and their presence.
#pragma once

#include <cstddef>
#include <span>

#include "recs/detail/persist/capacity_check.h"
#include "recs/detail/persist/parts/managed_load.h"
#include "recs/detail/persist/parts/saved_hierarchies.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

// What a save has for one of today's components.
struct saved_column {
    saved_entry* entry = nullptr;
    bool decodes = false;  // Its type is direct and unchanged, so nothing needs converting.

    // A component without fields has none.
    [[nodiscard]] bool has_values() const { return entry != nullptr && !entry->children.empty(); }
};

// Goes through the words of one component, checks that they fit the scene, and notes them as held.
class presence_reader {
public:
    std::size_t w = 0;
    word bits = 0;

    presence_reader(load_context& context, scene_tables tables, component_id c, const saved_column& column,
                    held_words& held)
        : context_{context}, tables_{tables}, component_{c}, column_{column}, held_{held},
          destinations_{context.in, context.order} {}

    // Stops at the next word that values follow, which the caller must read. False at the end.
    RECS_NOINLINE bool next() {
        while (column_.entry != nullptr && destinations_.next(w, bits)) {
            if (bits == 0 || !check_capacity(context_.in, tables_, w, bits)) {
                continue;
            }
            held_.add(context_.in.memory(), {w, bits, component_});
            if (column_.has_values()) {
                return true;
            }
            if (tables_.is_link(component_)) {
                add_null_links();
            }
        }
        return false;
    }

private:
    RECS_COLD void add_null_links() const {
        for_each_bit(bits, w, [&](std::size_t slot) {
            context_.links[component_].holders.add(context_.in.memory(),
                                                   {context_.order.index_in(slot), null});
        });
    }

    load_context& context_;
    scene_tables tables_;
    component_id component_;
    const saved_column& column_;
    held_words& held_;
    destination_reader destinations_;
};

class saved_columns {
public:
    // Reads the headings, and goes past the values.
    RECS_NOINLINE void read(load_context& context, scene_tables tables) {
        frame_reader& in = context.in;
        columns_.add_many(in.memory(), tables.layout->components);
        held_.add_many(in.memory(), tables.layout->components);
        if (!context.sections.require("components")) {
            return;
        }
        entries_.read(in, [&](const saved_entry& entry) {
            read_words(in, [&](std::size_t, word bits) {
                if (entry.size != 0) {
                    in.skip(entry.children.empty() ? 0 : population(bits) * entry.size);
                } else {
                    for_each_bit(bits, 0, [&](std::size_t) { skip_value(in, entry); });
                }
            });
        });
    }

    saved_column& claim(component_id c, std::span<const char* const> names) {
        columns_[c].entry = entries_.claim(names);
        return columns_[c];
    }

    // After claim().
    RECS_NOINLINE presence_reader open(load_context& context, scene_tables tables, component_id c) {
        if (columns_[c].entry != nullptr) {
            context.in.seek(columns_[c].entry->values);
        }
        return {context, tables, c, columns_[c], held_[c]};
    }

    [[nodiscard]] const saved_column& operator[](component_id c) const { return columns_[c]; }
    [[nodiscard]] const held_words& held(component_id c) const { return held_[c]; }

    void list_unclaimed(load_context& context) const { entries_.list_unclaimed(context); }

    void complete_hierarchies(frame_reader& in, scene_tables tables) {
        if (in.ok()) {
            detail::complete_hierarchies(in, tables, held_.begin());
        }
    }

    // Leaves C{} in every slot of flat data. The managed values that stay have been staged.
    RECS_NOINLINE void replace_presence(scene_tables tables, const erased_columns& loaded) const {
        for (component_id c = 0; c != tables.layout->components; ++c) {
            const bit_levels<const word> present = presence(tables, c);
            const auto* const staged = loaded.find<loaded_slots>(c);
            for_each_nonzero_word(tables, present, [&](std::size_t w) {
                assign(tables, c, w, staged != nullptr ? staged->in_word(w) : 0);
            });
            column{tables, c}.put_defaults();
            for (const held_word& held : held_[c]) {
                assign(tables, c, held.w, present.words[held.w] | held.bits);
                // A save need not list the slots that only their components keep in use.
                add_history(tables, held.w / word_bits, had_slots);
            }
        }
    }

private:
    // One copy, since assign_presence() is large and always inlined.
    RECS_NOINLINE static void assign(scene_tables tables, component_id c, std::size_t w, word wanted) {
        assign_presence(tables, c, w, wanted);
    }

    saved_entries entries_;
    // By component.
    arena_list<saved_column> columns_;
    arena_list<held_words> held_;
};

}  // namespace recs::detail
