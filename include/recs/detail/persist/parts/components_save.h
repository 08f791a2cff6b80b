// The components in a save: a count, and for each its name, its type, and a word list of its presence
// bits and values.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

#include "recs/detail/base/scratch_value.h"
#include "recs/detail/persist/decode.h"
#include "recs/detail/persist/parts/encode_column.h"
#include "recs/detail/persist/parts/managed_load.h"
#include "recs/detail/persist/parts/saved_columns.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/persist/staged_values.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/scene/parts/components.h"

namespace recs::detail {

// By its default value, if it has one outside the slots.
template <class C, class Schema>
type_description describe_component(arena& memory, [[maybe_unused]] scene_core<Schema> scene) {
    if constexpr (managed<C>) {
        return type_describer::describe(memory, *scratch_value<C>{});
    } else {
        return type_describer::describe(memory, scene.template default_value<C>());
    }
}

struct components_part::saver {
    template <class Schema>
    static void check(save_report& report, scene_core<Schema> scene) {
        for_each_saved<Schema>(typename schema<Schema>::components{},
                               [&]<class C>(std::type_identity<C>) { check_component<C>(report, scene); });
    }

    template <class Schema>
    static void write(section_writer& out, scene_core<Schema> scene) {
        const typename schema<Schema>::components types;
        out.begin_section("components", true);
        out.put(count_saved<Schema>(types));
        for_each_saved<Schema>(types, [&]<class C>(std::type_identity<C>) {
            write_heading(out, saved_names<Schema, C>()[0], describe_component<C>(out.memory(), scene));
            word_list_writer words{out};
            encode_column<purpose::save, C>(out, scene, words);
            words.finish();
        });
    }

private:
    template <class C, class Schema>
    static void check_component(save_report& report, scene_core<Schema> scene) {
        const type_description type = describe_component<C>(report.memory, scene);
        size_counter counter;
        if (type.has_unloadable_values) {
            for (present_words held{scene.tables(), id_of<Schema, C>()}; held.next();) {
                encode_each<purpose::save>(
                    counter, std::addressof(scene.template value<C>(held.number() * word_bits)), held.bits());
            }
        }
        check_limits(report, saved_names<Schema, C>()[0], type, counter);
    }
};

// What depends on the components' types. saved_columns has the rest.
class components_part::loader {
public:
    void read(load_context& context, scene_tables tables) { columns_.read(context, tables); }

    template <class Schema>
    void check(load_context& context, scene_core<Schema> scene) {
        for_each_saved<Schema>(typename schema<Schema>::components{},
                               [&]<class C>(std::type_identity<C>) { check_component<C>(context, scene); });
        columns_.list_unclaimed(context);
        if constexpr (has_hierarchies<Schema>()) {
            columns_.complete_hierarchies(context.in, scene);
        }
        for_each_loaded<Schema>([&](component_id c, auto& values) { values.add_missing(columns_.held(c)); });
    }

    template <class Schema>
    void stage(staged_values& staged, scene_core<Schema> scene) const {
        staged.put(scene, [&](auto f) {
            for_each_loaded<Schema>([&](component_id, auto& values) { values.give(f); });
        });
    }

    template <class Schema>
    void apply(load_context& context, scene_core<Schema> scene) const {
        columns_.replace_presence(scene.tables(), loaded_);
        for_each_saved<Schema>(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
            if constexpr (!managed<C> && !tag_type<C>) {
                apply_values<C>(context, scene);
            }
        });
    }

private:
    // Calls f(id, loaded_values&) for the managed components that are saved.
    template <class Schema, class F>
    void for_each_loaded([[maybe_unused]] F&& f) const {
        if constexpr (scene_core<Schema>::has_managed) {
            for_each_saved<Schema>(
                typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
                    if constexpr (managed<C>) {
                        f(id_of<Schema, C>(), *loaded_.find<loaded_values<C>>(id_of<Schema, C>()));
                    }
                });
        }
    }

    // Values that need no conversion are decoded a word at a time, or one by one if they are large.
    template <class C>
    static word next_slots(word& bits) {
        const word taken = is_small_value<C> ? bits : bits & (0 - bits);
        bits ^= taken;
        return taken;
    }

    template <class C, class Schema>
    RECS_NOINLINE void check_component(load_context& context, scene_core<Schema> scene) {
        require_portable<C>();
        constexpr component_id c = id_of<Schema, C>();
        saved_column& own = columns_.claim(c, saved_names<Schema, C>());
        if constexpr (managed<C>) {
            auto& loaded = loaded_.find_or_add<loaded_values<C>>(c);
            for (presence_reader words = columns_.open(context, scene, c); words.next();) {
                for (word bits = words.bits; bits != 0; bits &= bits - 1) {
                    const std::size_t slot = words.w * word_bits + lowest(bits);
                    read_one(context, scene, slot, loaded.add(slot));
                }
            }
        } else if (presence_reader words = columns_.open(context, scene, c); words.next()) {
            frame_reader& in = context.in;
            const C& sample = scene.template default_value<C>();
            own.decodes =
                !tag_type<C> && direct_size<purpose::save>(sample) != 0 &&
                own.entry->description == type_describer::describe(in.memory(), sample, in.version()).bytes;
            scratch_value<C> scratch(sample);
            do {
                const std::size_t start = in.position();
                if (is_link_of<Schema, C> || tag_type<C> || !own.decodes ||
                    !all_fit(in, *own.entry, *scratch, words.bits)) {
                    in.seek(start);
                    for (word bits = words.bits; bits != 0; bits &= bits - 1) {
                        read_one(context, scene, words.w * word_bits + lowest(bits), *scratch);
                    }
                }
            } while (words.next());
        }
        if constexpr (is_link_of<Schema, C>) {
            context.links[c].name = saved_names<Schema, C>()[0];
            if (own.entry != nullptr && keeps_first_field(*own.entry)) {
                context.links[c].name_in_save = &own.entry->name;
            }
        }
    }

    // Whether today's first field came from the saved one. It follows the reading of the values, whose
    // first match is of the entry with the component itself. There is none if the save holds no value.
    static bool keeps_first_field(const saved_entry& entry) {
        return entry.matches == nullptr || entry.matches->fields.empty() ||
               entry.matches->fields[0].field == entry.children.begin();
    }

    template <class C, class Schema>
    void read_one(load_context& context, [[maybe_unused]] scene_core<Schema> scene,
                  [[maybe_unused]] std::size_t slot, C& value) const {
        constexpr component_id c = id_of<Schema, C>();
        context.values.read_stored(*columns_[c].entry, value);
        if constexpr (is_link_of<Schema, C>) {
            context.links[c].holders.add(context.in.memory(),
                                         {context.order.index_in(slot),
                                          link_table::of(scene, c).row().target_in(std::addressof(value))});
        }
    }

    template <class C>
    static bool all_fit(frame_reader& in, const saved_entry& entry, C& scratch, word bits) {
        bool fitted = true;
        while (bits != 0) {
            const std::size_t count = population(next_slots<C>(bits));
            decoder values{in.take(count * entry.size), in.version() == 1};
            // With a local copy the loop compiles to nothing for a component of plain numbers.
            std::conditional_t<is_small_value<C>, C, C&> target = scratch;
            for (std::size_t left = count; left != 0; --left) {
                values.decode(target);
            }
            fitted = fitted && values.fitted;
        }
        return fitted;
    }

    template <class C, class Schema>
    RECS_NOINLINE void apply_values(load_context& context, scene_core<Schema> scene) const {
        const saved_column& own = columns_[id_of<Schema, C>()];
        if (!own.has_values()) {
            return;
        }
        frame_reader& in = context.in;
        in.seek(own.entry->values);
        destination_reader destinations{in, context.order};
        std::size_t w = 0;
        for (word found = 0; destinations.next(w, found);) {
            for (word bits = found; bits != 0;) {
                C* const values = std::addressof(scene.template value<C>(w * word_bits));
                if (own.decodes) {
                    const word taken = next_slots<C>(bits);
                    decoder saved{in.take(population(taken) * own.entry->size), in.version() == 1};
                    for_each_value(values, taken, [&](C& value) { saved.decode(value); });
                } else {
                    context.values.read_stored(*own.entry, storage_policy::at<C>(values, lowest(bits)));
                    bits &= bits - 1;
                }
            }
        }
    }

    saved_columns columns_;
    erased_columns loaded_;  // Of the managed components.
};

}  // namespace recs::detail
