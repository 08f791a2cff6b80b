// Finds the parts of a save and checks their structure. It knows no component's type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>

#include "recs/detail/persist/saved_type.h"
#include "recs/detail/storage/overwrite.h"

namespace recs::detail {

// A component or resource.
struct saved_section : saved_type {
    std::string description;  // The bytes of its type.
    std::size_t values = 0;   // Where they begin.
    bool wanted = false;

    // A component without fields has no values.
    [[nodiscard]] std::uint64_t slot_size() const { return children.empty() ? 0 : size; }
};

// Calls f(w) for each entry of a list of words. `f` reads the rest of the entry.
template <class F>
bool read_words(frame_reader& in, F&& f) {
    for (std::size_t lowest_next = 0;;) {
        const auto w = in.get<std::uint32_t>();
        if (!in.ok() || w == no_more_words) {
            return in.ok();
        }
        if (w < lowest_next) {
            return in.malformed("its words are out of order");
        }
        lowest_next = std::size_t{w} + 1;
        f(std::size_t{w});
    }
}

inline word slots_below_capacity(scene_tables tables, std::size_t w) {
    return w < tables.layout->words ? bits_within(tables.layout->capacity, w) : 0;
}

inline bool check_capacity(frame_reader& in, scene_tables tables, std::size_t w, word used) {
    const word beyond = used & ~slots_below_capacity(tables, w);
    return beyond == 0 ||
           in.refuse("the save has an entity at index " +
                     std::to_string(std::uint64_t{w} * word_bits + highest(beyond)) +
                     ", which a capacity of " + std::to_string(tables.layout->capacity) + " cannot hold");
}

class save_contents {
public:
    std::uint64_t dropped_creates = 0;
    std::deque<saved_section> components;  // In a deque, because a type must not move.
    std::deque<saved_section> resources;

    bool read(frame_reader& in, scene_tables tables) {
        dropped_creates = in.get<std::uint64_t>();
        read_kinds(in);
        slots_position_ = in.position();
        read_words(in, [&](std::size_t w) {
            const slot_word saved = read_slot_word(in);
            in.skip(population(in.get<word>()) * sizeof(std::uint32_t));
            return (saved.owner <= kind_limit || in.malformed("a word has an unknown owner")) &&
                   check_capacity(in, tables, w, saved.created);
        });
        for (auto left = in.get<std::uint32_t>(); left != 0 && read_heading(in, components); --left) {
            const saved_section& section = components.back();
            if (section.size == 0) {
                return in.malformed("a component is not flat data");
            }
            read_words(in, [&](std::size_t) { in.skip(population(in.get<word>()) * section.slot_size()); });
        }
        for (auto left = in.get<std::uint32_t>(); left != 0 && read_heading(in, resources); --left) {
            skip_value(in, resources.back());
        }
        return in.left() == 0 ? in.ok() : in.malformed("something follows its last resource");
    }

    // Leaves the scene without any component, and with the slots of the save.
    void replace_slots(frame_reader& in, scene_tables tables) const {
        const slots all{tables};
        const placement places{tables};
        all.settle();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            for_each_marked_word(tables, presence(tables, c),
                                 [&](std::size_t w) { assign_presence(tables, c, w, 0); });
        }
        for_each_word_with_history(tables, [&](std::size_t w) {
            assign_slots(tables, w, {}, 0);
            for_each_bit(reused_slots(tables, w), w, [&](std::size_t slot) { all.generations()[slot] = 0; });
        });
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            places.kinds()[entry].key = kind_keys_[entry];
        }
        in.seek(slots_position_);
        read_words(in, [&](std::size_t w) {
            const word allowed = slots_below_capacity(tables, w);
            const slot_word saved = read_slot_word(in);
            for_each_bit(in.get<word>(), w, [&](std::size_t slot) {
                if (const auto generation = in.get<std::uint32_t>(); (allowed & bit_of(slot)) != 0) {
                    all.generations()[slot] = generation;
                }
            });
            if (allowed != 0) {
                assign_slots(tables, w, {saved.created, saved.spent & allowed, saved.owner}, 0);
                places.history()[w / word_bits] |= had_slots | had_generations;
            }
        });
    }

private:
    static slot_word read_slot_word(frame_reader& in) {
        return {in.get<word>(), in.get<word>(), in.get<std::uint8_t>()};
    }

    void read_kinds(frame_reader& in) {
        for (std::uint8_t entry = 0; (entry = in.get<std::uint8_t>()) != no_more_kinds && in.ok();) {
            if (entry >= kind_limit) {
                in.malformed("a kind has an impossible entry");
                return;
            }
            kind_keys_[entry] = in.get<std::uint64_t>();
        }
    }

    static bool read_heading(frame_reader& in, std::deque<saved_section>& sections) {
        saved_section& section = sections.emplace_back();
        section.name = in.get_text();
        section.description = in.get_text();
        section.values = in.position();
        in.seek(section.values - section.description.size());
        return saved_type_reader::read(in, section) &&
               ((section.code == type_code::record && in.position() == section.values) ||
                in.malformed("a component or resource is not one struct"));
    }

    std::uint64_t kind_keys_[kind_limit] = {};
    std::size_t slots_position_ = 0;
};

}  // namespace recs::detail
