// The components in a save: a count, and for each its name, its type, and a word list of its presence
// bits and values.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/parts/encode_column.h"
#include "recs/detail/persist/parts/saved_hierarchies.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/scene/parts/components.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

struct components_part::saver {
    template <class Schema>
    static void check(save_report& report, scene_core<Schema> scene) {
        for_each_saved(typename schema<Schema>::components{},
                       [&]<class C>(std::type_identity<C>) { check_component<C>(report, scene); });
    }

    template <class Schema>
    static void write(section_writer& out, scene_core<Schema> scene) {
        const typename schema<Schema>::components types;
        out.begin_section("components", true);
        out.put(count_saved(types));
        for_each_saved(types, [&]<class C>(std::type_identity<C>) {
            write_heading(out, scene.template default_value<C>());
            word_list_writer words{out};
            encode_column<purpose::save, C>(out, scene,
                                            [&](std::size_t w, word bits) { words.add(w, bits); });
            words.finish();
        });
    }

private:
    // A component holds no vector, so only an enum can have a value that does not load.
    template <class C, class Schema>
    static void check_component(save_report& report, scene_core<Schema> scene) {
        const type_description type = type_describer::describe(scene.template default_value<C>());
        size_counter counter;
        if (type.has_bounded_enum) {
            const bit_levels<const word> held = presence(scene.tables(), id_of<Schema, C>());
            for_each_nonzero_word(scene.tables(), held, [&](std::size_t w) {
                for_each_bit(held.words[w], w, [&](std::size_t slot) {
                    encode_stored<purpose::save>(counter, scene.template value<C>(slot));
                });
            });
        }
        check_limits(report, saved_names<C>()[0], type, counter);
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
            if (entry.size == 0) {
                in.malformed("a component is not flat data");
            }
            read_words(in, [&](std::size_t, word bits) { in.skip(population(bits) * value_size(entry)); });
        });
    }

    template <class Schema>
    void check(load_context& context, scene_core<Schema> scene) {
        for_each_saved(typename schema<Schema>::components{},
                       [&]<class C>(std::type_identity<C>) { check_component<C>(context, scene); });
        entries_.list_unclaimed(context.dropped_types);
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
    static std::uint64_t value_size(const saved_entry& entry) {
        return entry.children.empty() ? 0 : entry.size;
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
        saved_entry* const entry = entries_.claim(saved_names<C>());
        if (entry == nullptr) {
            return;
        }
        frame_reader& in = context.in;
        const C& sample = scene.template default_value<C>();
        const bool unchanged = entry->description == type_describer::describe(sample, in.version()).bytes;
        claimed_[c] = {entry, unchanged};
        std::unique_ptr<C> scratch;  // On the heap, because it may be larger than the stack.
        in.seek(entry->values);
        context.order.read_words(in, [&](std::size_t w, word bits) {
            if (bits == 0 || !check_capacity(in, scene.tables(), w, bits)) {
                return;
            }
            held_[c].push_back({w, bits, c});
            if (value_size(*entry) == 0) {
                return;
            }
            if (scratch == nullptr) {
                scratch = std::make_unique<C>(sample);
            }
            const std::size_t start = in.position();
            if (!unchanged || !all_fit(in, *entry, *scratch, bits)) {
                in.seek(start);
                for_each_bit(bits, w, [&](std::size_t) { context.values.read(*entry, *scratch); });
            }
        });
    }

    template <class C>
    static bool all_fit(frame_reader& in, const saved_entry& entry, C& scratch, word bits) {
        bool fitted = true;
        for_each_batch<C>(bits, [&](word batch) {
            decoder values{in.take(population(batch) * value_size(entry)), in.version() == 1};
            // With a local copy the loop compiles to nothing for a component of plain numbers.
            std::conditional_t<is_small_value<C>, C, C&> target = scratch;
            for (std::size_t left = population(batch); left != 0; --left) {
                values.decode(target);
            }
            fitted = fitted && values.fitted;
        });
        return fitted;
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
        saved_entry* const entry = claimed_[id_of<Schema, C>()].entry;
        if (std::is_empty_v<C> || entry == nullptr || value_size(*entry) == 0) {
            return;
        }
        frame_reader& in = context.in;
        const bool unchanged = claimed_[id_of<Schema, C>()].unchanged;
        in.seek(entry->values);
        context.order.read_words(in, [&](std::size_t w, word bits) {
            if (bits == 0) {
                return;
            }
            C* const values = &scene.template value<C>(w * word_bits);
            if (unchanged) {
                for_each_batch<C>(bits, [&](word batch) {
                    decoder saved{in.take(population(batch) * value_size(*entry)), in.version() == 1};
                    for_each_value(values, batch, [&](C& value) { saved.decode(value); });
                });
            } else {
                for_each_bit(bits, 0, [&](std::size_t i) {
                    context.values.read(*entry, storage_policy::at<C>(values, i));
                });
            }
        });
    }

    struct claim {
        saved_entry* entry = nullptr;
        bool unchanged = false;
    };

    saved_entries entries_;
    // By component.
    std::vector<claim> claimed_;
    std::vector<std::vector<held_word>> held_;
};

}  // namespace recs::detail
