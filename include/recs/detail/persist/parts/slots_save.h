// The slots in a save: the kinds, and a word list of the slots' bits, owners and generations.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/scene/parts/slots.h"

namespace recs::detail {

// The slots of a word whose generation is not zero.
inline word reused_slots(scene_tables tables, std::size_t w) {
    static constexpr std::uint32_t zeros[word_bits] = {};
    const bool possible = (chunk_history(tables)[w / word_bits] & had_generations) != 0;
    return possible ? differing(slots{tables}.generations() + w * word_bits, zeros, word_bits) : 0;
}

struct slots_part::saver {
    static void check(save_report&, scene_tables) {}

    static void write(frame_writer& out, scene_tables tables) {
        const slots all{tables};
        const placement places{tables};
        for (std::uint8_t entry = 0; entry < kind_limit; ++entry) {
            if (places.kinds()[entry].key != 0) {
                out.put(entry);
                out.put(places.kinds()[entry].key);
            }
        }
        out.put(no_more_kinds);
        for_each_word_with_history(tables, [&](std::size_t w) {
            const word reused = reused_slots(tables, w);
            if ((places.created()[w] | all.spent()[w] | places.owners()[w] | reused) != 0) {
                out.put(static_cast<std::uint32_t>(w));
                out.put(places.created()[w]);
                out.put(all.spent()[w]);
                out.put(places.owners()[w]);
                out.put(reused);
                for_each_bit(reused, w, [&](std::size_t slot) { out.put(all.generations()[slot]); });
            }
        });
        out.put(no_more_words);
    }
};

class slots_part::loader {
public:
    void read(load_context& context, scene_tables tables) {
        frame_reader& in = context.in;
        read_kinds(in);
        words_position_ = in.position();
        read_words(in, [&](std::size_t w) {
            const saved_word saved = read_word(in);
            in.skip(population(saved.reused) * sizeof(std::uint32_t));
            if (saved.owner > kind_limit) {
                in.malformed("a word has an unknown owner");
            }
            check_capacity(in, tables, w, saved.created);
        });
    }

    // Nothing here depends on the schema's types, so read() has found every fault.
    static void check(load_context&, scene_tables) {}

    void apply(load_context& context, scene_tables tables) const {
        frame_reader& in = context.in;
        const slots all{tables};
        for_each_word_with_history(tables, [&](std::size_t w) {
            assign(tables, w, {});
            for_each_bit(reused_slots(tables, w), w, [&](std::size_t slot) { all.generations()[slot] = 0; });
        });
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            all.places().kinds()[entry].key = kind_keys_[entry];
        }
        in.seek(words_position_);
        read_words(in, [&](std::size_t w) {
            // A save from a larger scene may remember slots that are no longer in use.
            const word allowed = slots_below_capacity(tables, w);
            saved_word saved = read_word(in);
            saved.spent &= allowed;
            for_each_bit(saved.reused, w, [&](std::size_t slot) {
                if (const auto generation = in.get<std::uint32_t>(); (allowed & bit_of(slot)) != 0) {
                    all.generations()[slot] = generation;
                }
            });
            if (allowed != 0) {
                assign(tables, w, saved);
                add_history(tables, w / word_bits, had_slots | had_generations);
            }
        });
    }

private:
    // A generation follows for each of the reused slots.
    struct saved_word {
        word created;
        word spent;
        std::uint8_t owner;
        word reused;
    };

    static saved_word read_word(frame_reader& in) {
        return {in.get<word>(), in.get<word>(), in.get<std::uint8_t>(), in.get<word>()};
    }

    static void assign(scene_tables tables, std::size_t w, const saved_word& saved) {
        const slots all{tables};
        all.places().created()[w] = saved.created;
        all.spent()[w] = saved.spent;
        if (all.places().owners()[w] != saved.owner) {
            all.places().set_owner(w, saved.owner);
        }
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

    std::uint64_t kind_keys_[kind_limit] = {};
    std::size_t words_position_ = 0;
};

}  // namespace recs::detail
