// The components in a save: a count, and for each its name, its type, and a word list of its presence
// bits and values.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/parts/encode_column.h"
#include "recs/detail/persist/parts/managed_load.h"
#include "recs/detail/persist/parts/saved_hierarchies.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/scene/parts/components.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

// Calls f(const C&) with a value to describe the type by.
template <class C, class Schema, class F>
void with_sample([[maybe_unused]] scene_core<Schema> scene, F&& f) {
    if constexpr (managed<C>) {
        f(*scratch_value<C>{});
    } else {
        f(scene.template default_value<C>());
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
            with_sample<C>(scene, [&](const C& sample) { write_heading<Schema>(out, sample); });
            word_list_writer words{out};
            encode_column<purpose::save, C>(out, scene,
                                            [&](std::size_t w, word bits) { words.add(w, bits); });
            words.finish();
        });
    }

private:
    template <class C, class Schema>
    static void check_component(save_report& report, scene_core<Schema> scene) {
        type_description type;
        with_sample<C>(scene, [&](const C& sample) { type = type_describer::describe(sample); });
        size_counter counter;
        if (type.has_unloadable_values) {
            const bit_levels<const word> held = presence(scene.tables(), id_of<Schema, C>());
            for_each_nonzero_word(scene.tables(), held, [&](std::size_t w) {
                for_each_bit(held.words[w], w, [&](std::size_t slot) {
                    encode_stored<purpose::save>(counter, scene.template value<C>(slot));
                });
            });
        }
        check_limits(report, saved_names<Schema, C>()[0], type, counter);
    }
};

class components_part::loader {
public:
    void read(load_context& context, scene_tables tables) {
        frame_reader& in = context.in;
        claimed_.resize(tables.layout->components);
        held_.resize(tables.layout->components);
        if (!context.sections.require("components")) {
            return;
        }
        entries_.read(in, [&](const saved_entry& entry) {
            read_words(in, [&](std::size_t, word bits) {
                if (entry.size != 0) {
                    in.skip(has_values(entry) ? population(bits) * entry.size : 0);
                } else {
                    for_each_bit(bits, 0, [&](std::size_t) { skip_value(in, entry); });
                }
            });
        });
    }

    template <class Schema>
    void check(load_context& context, scene_core<Schema> scene) {
        for_each_saved<Schema>(typename schema<Schema>::components{},
                               [&]<class C>(std::type_identity<C>) { check_component<C>(context, scene); });
        entries_.list_unclaimed(context.dropped_types);
        if (context.in.ok()) {
            complete_hierarchies(context.in, scene.tables(), held_);
        }
        for_each_loaded<Schema>([&](component_id c, auto& values) { values.add_missing(held_[c]); });
    }

    template <class Schema>
    void stage(staged_values& staged, scene_core<Schema> scene) const {
        staged.put(scene, [&](auto f) {
            for_each_loaded<Schema>([&](component_id, auto& values) { values.give(f); });
        });
    }

    template <class Schema>
    void apply(load_context& context, scene_core<Schema> scene) const {
        replace_presence(scene.tables());
        for_each_saved<Schema>(typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
            if constexpr (!managed<C>) {
                apply_values<C>(context, scene);
            }
        });
    }

private:
    // A component without fields has no values.
    static bool has_values(const saved_entry& entry) { return !entry.children.empty(); }

    // Calls f(id, loaded_values&) for the managed components that are saved.
    template <class Schema, class F>
    void for_each_loaded([[maybe_unused]] F&& f) const {
        if constexpr (scene_core<Schema>::has_managed) {
            for_each_saved<Schema>(
                typename schema<Schema>::components{}, [&]<class C>(std::type_identity<C>) {
                    if constexpr (managed<C>) {
                        f(id_of<Schema, C>(),
                          static_cast<loaded_values<C>&>(*claimed_[id_of<Schema, C>()].loaded));
                    }
                });
        }
    }

    // Values that need no conversion are decoded a word at a time, or one by one if they are large.
    template <class C, class F>
    static void for_each_batch(word bits, F&& f) {
        if constexpr (is_small_value<C>) {
            f(bits);
        } else {
            for_each_bit(bits, 0, [&](std::size_t i) { f(bit_of(i)); });
        }
    }

    template <class C, class Schema>
    void check_component(load_context& context, scene_core<Schema> scene) {
        require_portable<C>();
        constexpr component_id c = id_of<Schema, C>();
        frame_reader& in = context.in;
        claim& own = claimed_[c];
        own.entry = entries_.claim(saved_names<Schema, C>());
        if constexpr (managed<C>) {
            own.loaded = std::make_unique<loaded_values<C>>();
            read_presence(context, scene.tables(), c, [&](std::size_t w, word bits) {
                for_each_bit(bits, w, [&](std::size_t slot) {
                    read_one(context, scene, slot, static_cast<loaded_values<C>&>(*own.loaded).add(slot));
                });
            });
        } else if (own.entry != nullptr) {
            const C& sample = scene.template default_value<C>();
            own.decodes = direct_size<purpose::save>(sample) != 0 &&
                          own.entry->description == type_describer::describe(sample, in.version()).bytes;
            std::unique_ptr<C> scratch;  // On the heap, because it may be larger than the stack.
            read_presence(context, scene.tables(), c, [&](std::size_t w, word bits) {
                if (scratch == nullptr) {
                    scratch = std::make_unique<C>(sample);
                }
                const std::size_t start = in.position();
                if (is_link_of<Schema, C> || !own.decodes || !all_fit(in, *own.entry, *scratch, bits)) {
                    in.seek(start);
                    for_each_bit(bits, w,
                                 [&](std::size_t slot) { read_one(context, scene, slot, *scratch); });
                }
            });
        }
        if constexpr (is_link_of<Schema, C>) {
            context.links[c].name = saved_names<Schema, C>()[0];
            if (own.entry != nullptr && keeps_first_field(*own.entry)) {
                context.links[c].name_in_save = own.entry->name;
            }
        }
    }

    // Whether today's first field came from the saved one. Only reading a value matches them.
    static bool keeps_first_field(const saved_entry& entry) {
        return entry.match == nullptr || entry.match->fields.empty() ||
               entry.match->fields[0].field == entry.children.data();
    }

    template <class C, class Schema>
    void read_one(load_context& context, [[maybe_unused]] scene_core<Schema> scene,
                  [[maybe_unused]] std::size_t slot, C& value) const {
        constexpr component_id c = id_of<Schema, C>();
        context.values.read_stored(*claimed_[c].entry, value);
        if constexpr (is_link_of<Schema, C>) {
            context.links[c].holders.push_back(
                {context.order.index_in(slot),
                 link_table::of(scene, c).row().target_in(std::addressof(value))});
        }
    }

    // read_values(w, bits) reads those that follow each word, if the save has any.
    template <class F>
    void read_presence(load_context& context, scene_tables tables, component_id c, F read_values) {
        const saved_entry* const entry = claimed_[c].entry;
        if (entry == nullptr) {
            return;
        }
        context.in.seek(entry->values);
        context.order.read_words(context.in, [&](std::size_t w, word bits) {
            if (bits != 0 && check_capacity(context.in, tables, w, bits)) {
                held_[c].push_back({w, bits, c});
                if (has_values(*entry)) {
                    read_values(w, bits);
                } else if (tables.is_link(c)) {
                    for_each_bit(bits, w, [&](std::size_t slot) {
                        context.links[c].holders.push_back({context.order.index_in(slot), null});
                    });
                }
            }
        });
    }

    template <class C>
    static bool all_fit(frame_reader& in, const saved_entry& entry, C& scratch, word bits) {
        bool fitted = true;
        for_each_batch<C>(bits, [&](word batch) {
            decoder values{in.take(population(batch) * entry.size), in.version() == 1};
            // With a local copy the loop compiles to nothing for a component of plain numbers.
            std::conditional_t<is_small_value<C>, C, C&> target = scratch;
            for (std::size_t left = population(batch); left != 0; --left) {
                values.decode(target);
            }
            fitted = fitted && values.fitted;
        });
        return fitted;
    }

    // Leaves C{} in every slot of flat data. The managed values that stay have been staged.
    void replace_presence(scene_tables tables) const {
        for (component_id c = 0; c != tables.layout->components; ++c) {
            const bit_levels<const word> present = presence(tables, c);
            const loaded_slots* const staged = claimed_[c].loaded.get();
            for_each_nonzero_word(tables, present, [&](std::size_t w) {
                assign_presence(tables, c, w, staged != nullptr ? staged->in_word(w) : 0);
            });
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
        saved_entry* const entry = claimed_[id_of<Schema, C>()].entry;
        if (tag_type<C> || entry == nullptr || !has_values(*entry)) {
            return;
        }
        frame_reader& in = context.in;
        const bool decodes = claimed_[id_of<Schema, C>()].decodes;
        in.seek(entry->values);
        context.order.read_words(in, [&](std::size_t w, word bits) {
            if (bits == 0) {
                return;
            }
            C* const values = std::addressof(scene.template value<C>(w * word_bits));
            if (decodes) {
                for_each_batch<C>(bits, [&](word batch) {
                    decoder saved{in.take(population(batch) * entry->size), in.version() == 1};
                    for_each_value(values, batch, [&](C& value) { saved.decode(value); });
                });
            } else {
                for_each_bit(bits, 0, [&](std::size_t i) {
                    context.values.read_stored(*entry, storage_policy::at<C>(values, i));
                });
            }
        });
    }

    struct claim {
        saved_entry* entry = nullptr;
        bool decodes = false;  // Its type is direct and unchanged, so nothing needs converting.
        std::unique_ptr<loaded_slots> loaded;  // Of a managed component.
    };

    saved_entries entries_;
    // By component.
    std::vector<claim> claimed_;
    std::vector<std::vector<held_word>> held_;
};

}  // namespace recs::detail
