// What the watching systems have yet to see, in a save: a count, and for each watch its names and a word
// list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "recs/detail/base/sorting.h"
#include "recs/detail/persist/capacity_check.h"
#include "recs/detail/persist/parts/watched_words.h"
#include "recs/detail/persist/saved_entry.h"
#include "recs/detail/persist/word_list.h"

namespace recs::detail {

// By component: its name in saves, then earlier ones.
template <class Schema>
std::span<const char* const> saved_names_of(component_id c) {
    std::span<const char* const> names;
    with_component<Schema>(typename schema<Schema>::components{}, c,
                           [&]<class C>(std::type_identity<C>) { names = saved_names<Schema, C>(); });
    return names;
}

template <class Schema>
struct changes_part<Schema>::saver : not_saved {
    static void write(section_writer& out, scene_core<Schema> scene) {
        buffer<watched_word> words;
        list_watched_words(scene, words);
        merge_sort(words.begin(), words.end(), [](const watched_word& a, const watched_word& b) {
            return a.watch_number != b.watch_number ? a.watch_number < b.watch_number : a.w < b.w;
        });
        constexpr auto rows = schema_extras<Schema>::watches;
        out.begin_section("changes", false);
        out.put(static_cast<std::uint32_t>(rows.size()));
        const watched_word* next = words.begin();
        for (std::size_t i = 0; i != rows.size(); ++i) {
            out.put_text(rows[i].system);
            out.put_text(saved_names_of<Schema>(rows[i].component)[0]);
            out.put(static_cast<std::uint8_t>(rows[i].looks_for));
            word_list_writer entries{out};
            while (next != words.end() && next->watch_number == i) {
                const std::size_t w = next->w;
                word bits = 0;
                for (; next != words.end() && next->watch_number == i && next->w == w; ++next) {
                    bits |= next->bits;
                }
                // The other marks mean nothing, and a smaller capacity might not hold them.
                if (bits &= (placement{scene.tables()}.used(w) | slots{scene.tables()}.spent()[w]);
                    bits != 0) {
                    entries.add(w, bits);
                }
            }
            entries.finish();
        }
    }
};

template <class Schema>
class changes_part<Schema>::loader {
public:
    void read(load_context& context, scene_tables tables) {
        frame_reader& in = context.in;
        if (!context.sections.open("changes")) {
            return;
        }
        for (auto left = in.get<std::uint32_t>(); left != 0 && in.ok(); --left) {
            const std::string_view system = in.get_text();
            const std::string_view component = in.get_text();
            const std::size_t number = claim(system, component, in.get<std::uint8_t>());
            bool any = false;
            destination_reader destinations{in, context.order};
            std::size_t w = 0;
            for (word bits = 0; destinations.next(w, bits);) {
                bits &= slots_below_capacity(tables, w);
                any = any || bits != 0;
                if (bits != 0 && number != nowhere) {
                    *words_.extend(1) = {number, w, bits};
                }
            }
            if (any && number == nowhere) {
                context.dropped_types.add(in.memory(), {"changes of ", component, " for ", system});
            }
        }
    }

    static void check(load_context&, scene_tables) {}

    void apply(load_context&, scene_core<Schema> scene) const {
        replace_watched_words(scene, words_);
        const scene_tables tables = scene.tables();
        // A watch that the save does not know has yet to run for the first time.
        for (std::size_t i = 0; i != rows.size(); ++i) {
            const bit_levels<const word> held = presence(tables, rows[i].component);
            if (!claimed_[i] && rows[i].looks_for != watch::removed) {
                for_each_nonzero_word(tables, held,
                                      [&](std::size_t w) { record{tables, i}.mark(w, held.words[w]); });
            }
        }
        // A removal must not wait in a free slot, whatever the file says.
        for (const watched_word& each : words_) {
            forget_removals(tables, each.w,
                            ~(placement{tables}.used(each.w) | slots{tables}.spent()[each.w]));
        }
    }

private:
    RECS_PER_LIBRARY static constexpr auto rows = schema_extras<Schema>::watches;

    // Overloads share a name, and are told apart by their order.
    std::size_t claim(std::string_view system, std::string_view component, std::uint8_t looks_for) {
        for (std::size_t i = 0; i != rows.size(); ++i) {
            if (claimed_[i] || system != rows[i].system ||
                looks_for != static_cast<std::uint8_t>(rows[i].looks_for)) {
                continue;
            }
            for (const char* const name : saved_names_of<Schema>(rows[i].component)) {
                if (component == name) {
                    claimed_[i] = true;
                    return i;
                }
            }
        }
        return nowhere;
    }

    buffer<watched_word> words_;
    std::array<bool, rows.size()> claimed_{};
};

}  // namespace recs::detail
