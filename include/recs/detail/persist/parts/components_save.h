// The components in a save: a count, and for each its name, its type, and a word list of its presence
// bits and values.
#pragma once

#include <cstddef>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/parts/encode_column.h"
#include "recs/detail/persist/parts/saved_hierarchies.h"
#include "recs/detail/persist/saved_section.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/scene/parts/components.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

struct components_part::saver {
    // A component holds no vector, so none is too deep to load.
    static void check(save_report&, scene_tables) {}

    template <class Schema>
    static void write(frame_writer& out, scene_core<Schema> scene) {
        const typename schema<Schema>::components types;
        out.put(count_saved(types));
        for_each_saved(types, [&]<class C>(std::type_identity<C>) {
            write_heading(out, scene.template default_value<C>());
            encode_column<nans::kept, C>(out, scene);
        });
    }
};

class components_part::loader {
public:
    void read(load_context& context, scene_tables tables) {
        frame_reader& in = context.in;
        claimed_.resize(tables.layout->components);
        held_.resize(tables.layout->components);
        sections_.read(in, [&](const saved_section& section) {
            if (section.size == 0) {
                in.malformed("a component is not flat data");
            }
            read_words(in, [&](std::size_t) { in.skip(population(in.get<word>()) * value_size(section)); });
        });
    }

    template <class Schema>
    void check(load_context& context, scene_core<Schema> scene) {
        for_each_saved(typename schema<Schema>::components{},
                       [&]<class C>(std::type_identity<C>) { check_component<C>(context, scene); });
        sections_.list_unclaimed(context.dropped_types);
        if (context.in.ok()) {
            complete_hierarchies(context.in, scene.tables(), held_);
        }
    }

    template <class Schema>
    void apply(load_context& context, scene_core<Schema> scene) const {
        replace_presence(scene.tables());
        for_each_saved(typename schema<Schema>::components{},
                       [&]<class C>(std::type_identity<C>) { apply_values<C>(context, scene); });
    }

private:
    // A component without fields has no values.
    static std::uint64_t value_size(const saved_section& section) {
        return section.children.empty() ? 0 : section.size;
    }

    template <class C>
    static bool is_unchanged(const saved_section& section, const C& sample) {
        return section.description == type_describer::describe(sample);
    }

    template <class C, class Schema>
    void check_component(load_context& context, scene_core<Schema> scene) {
        require_portable<C>();
        constexpr component_id c = id_of<Schema, C>();
        saved_section* const section = claimed_[c] = sections_.claim(saved_names<C>());
        if (section == nullptr) {
            return;
        }
        frame_reader& in = context.in;
        const C& sample = scene.template default_value<C>();
        const bool unchanged = is_unchanged(*section, sample);
        in.seek(section->values);
        read_words(in, [&](std::size_t w) {
            const word bits = in.get<word>();
            if (bits == 0 || !check_capacity(in, scene.tables(), w, bits)) {
                return;
            }
            held_[c].push_back({w, bits, c});
            const std::size_t start = in.position();
            if (value_size(*section) == 0 || (unchanged && all_fit(in, *section, sample, population(bits)))) {
                return;
            }
            in.seek(start);
            C scratch = sample;
            for_each_bit(bits, w,
                         [&](std::size_t) { converter{in, context.dropped_fields}.read(*section, scratch); });
        });
    }

    // For a component of floats and handles the loop compiles to nothing.
    template <class C>
    static bool all_fit(frame_reader& in, const saved_section& section, const C& sample, std::size_t count) {
        decoder values{in.take(count * value_size(section))};
        for (C scratch = sample; count != 0; --count) {
            values.decode(scratch);
        }
        return values.fitted;
    }

    // Leaves C{} in every slot.
    void replace_presence(scene_tables tables) const {
        for (component_id c = 0; c != tables.layout->components; ++c) {
            const bit_levels<const word> present = presence(tables, c);
            for_each_nonzero_word(tables, present, [&](std::size_t w) { assign_presence(tables, c, w, 0); });
            column{tables, c}.put_defaults();
            for (const held_word& held : held_[c]) {
                assign_presence(tables, c, held.w, present.words[held.w] | held.bits);
                // A save need not list the slots that only their components keep in use.
                add_history(tables, held.w / word_bits, had_slots);
            }
        }
    }

    template <class C, class Schema>
    void apply_values(load_context& context, scene_core<Schema> scene) const {
        saved_section* const section = claimed_[id_of<Schema, C>()];
        if (std::is_empty_v<C> || section == nullptr || value_size(*section) == 0) {
            return;
        }
        frame_reader& in = context.in;
        const bool unchanged = is_unchanged(*section, scene.template default_value<C>());
        in.seek(section->values);
        read_words(in, [&](std::size_t w) {
            const word bits = in.get<word>();
            if (bits == 0) {
                return;
            }
            C* const values = &scene.template value<C>(w * word_bits);
            if (unchanged) {
                decoder saved{in.take(population(bits) * value_size(*section))};
                for_each_value(values, bits, [&](C& value) { saved.decode(value); });
            } else {
                for_each_bit(bits, 0, [&](std::size_t i) {
                    converter{in, context.dropped_fields}.read(*section, storage_policy::at<C>(values, i));
                });
            }
        });
    }

    saved_sections sections_;
    // By component.
    std::vector<saved_section*> claimed_;
    std::vector<std::vector<held_word>> held_;
};

}  // namespace recs::detail
