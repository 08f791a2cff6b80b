// The slots in a save: the kinds, and a word list of the slots' bits, owners and generations.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/capacity_check.h"
#include "recs/detail/persist/parts/saved_generations.h"
#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/word_list.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/scene/parts/slots.h"

namespace recs::detail {

// The slots of a word whose generation is not zero.
inline word reused_slots(scene_tables tables, std::size_t w) {
    const bool possible = (chunk_history(tables)[w / word_bits] & had_generations) != 0;
    return possible ? nonzero_items(slots{tables}.generations() + w * word_bits) : 0;
}

// An entry has a byte with the width of its generations, and these for the masks that follow.
enum slot_entry_flags : unsigned { generation_width = 0x3f, reused_follows = 0x40, spent_follows = 0x80 };

struct slots_part::saver {
    static void check(save_report&, scene_tables) {}

    static void write(section_writer& out, scene_tables tables) {
        const slots all{tables};
        const placement places{tables};
        out.begin_section("slots", true);
        for (std::uint8_t entry = 0; entry < kind_limit; ++entry) {
            if (places.kinds()[entry].key != 0) {
                out.put(entry);
                out.put(places.kinds()[entry].key);
            }
        }
        out.put(no_more_kinds);
        word_list_writer words{out};
        for_each_word_with_history(tables, [&](std::size_t w) {
            const word reused = reused_slots(tables, w);
            if ((places.created()[w] | all.spent()[w] | places.owners()[w] | reused) != 0) {
                words.add(w, places.created()[w]);
                out.put(places.owners()[w]);
                write_generations(out, all.spent()[w], all.generations() + w * word_bits, reused);
            }
        });
        words.finish();
    }

private:
    static void write_generations(frame_writer& out, word spent, const std::uint32_t* generations,
                                  word reused) {
        const auto packing = generation_packing::choose(generations, reused);
        const bool has_mask = packing.listed != all_bits;
        out.put(static_cast<std::uint8_t>(packing.width | (has_mask ? reused_follows : 0U) |
                                          (spent != 0 ? spent_follows : 0U)));
        if (spent != 0) {
            out.put(spent);
        }
        if (has_mask) {
            out.put(packing.listed);
        }
        packing.write(out, generations);
    }
};

class slots_part::loader {
public:
    void read(load_context& context, scene_tables tables) {
        frame_reader& in = context.in;
        if (!context.sections.require("slots")) {
            return;
        }
        read_kinds(in);
        words_position_ = in.position();
        read_words(in, [&](std::size_t w, word created) {
            const saved_word saved = read_word(in, created);
            in.skip(saved.generations.bytes());
            if (saved.generations.width > 32) {
                in.malformed("a generation has an impossible width");
            }
            if (saved.owner > kind_limit) {
                in.malformed("a word has an unknown owner");
            }
            if (context.order.keeps_word(w)) {
                check_capacity(in, tables, w, saved.created);
                return;
            }
            for_each_bit(saved.created, w, [&](std::size_t slot) {
                const std::size_t destination = context.order.destination_of(slot);
                check_capacity(in, tables, destination / word_bits, bit_of(destination));
            });
        });
    }

    // Nothing here depends on the schema's types, so read() has found every fault. Links need the handles.
    template <class Schema>
    void check([[maybe_unused]] load_context& context, scene_core<Schema>) const {
        if constexpr (has_links<Schema>) {
            list_created(context);
        }
    }

    void apply(load_context& context, scene_tables tables) const {
        frame_reader& in = context.in;
        const slots all{tables};
        for_each_word_with_history(tables, [&](std::size_t w) {
            all.places().created()[w] = all.spent()[w] = 0;
            set_owner(tables, w, 0);
            for_each_bit(reused_slots(tables, w), w, [&](std::size_t slot) { all.generations()[slot] = 0; });
        });
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            all.places().kinds()[entry].key = kind_keys_[entry];
        }
        in.seek(words_position_);
        read_words(in, [&](std::size_t w, word created) {
            const saved_word saved = read_word(in, created);
            // A save from a larger scene may remember slots that are no longer in use.
            const word allowed = slots_below_capacity(tables, w);
            if (!context.order.keeps_word(w)) {
                scatter_word(context, tables, w, saved);
            } else if (allowed == 0) {
                in.skip(saved.generations.bytes());
            } else {
                all.places().created()[w] |= saved.created & allowed;
                all.spent()[w] |= saved.spent & allowed;
                std::uint32_t* const generations = all.generations() + w * word_bits;
                saved.generations.read(in, [&](std::size_t i, std::uint32_t generation) {
                    if ((allowed & bit_of(i)) != 0) {
                        generations[i] = generation;
                    }
                });
            }
            if (w < tables.layout->words) {
                add_history(tables, w / word_bits, had_slots | had_generations);
                set_owner(tables, w, saved.owner);
            }
        });
    }

private:
    // Its generations follow.
    struct saved_word {
        word created = 0;
        word spent = 0;
        std::uint8_t owner = 0;
        generation_packing generations;
    };

    void list_created(load_context& context) const {
        context.in.seek(words_position_);
        read_words(context.in, [&](std::size_t w, word created) {
            std::uint32_t generations[word_bits] = {};
            read_word(context.in, created)
                .generations.read(context.in,
                                  [&](std::size_t i, std::uint32_t each) { generations[i] = each; });
            for_each_bit(created, 0, [&](std::size_t i) {
                const index own = context.order.index_in(context.order.destination_of(w * word_bits + i));
                context.created.add(context.in.memory(), make_entity(own, generations[i]));
            });
        });
    }

    RECS_NOINLINE static saved_word read_word(frame_reader& in, word created) {
        if (in.version() == 1) {
            return {created, in.get<word>(), in.get<std::uint8_t>(), {in.get<word>(), 32}};
        }
        const auto owner = in.get<std::uint8_t>();
        const unsigned flags = in.get<std::uint8_t>();
        const word spent = (flags & spent_follows) != 0 ? in.get<word>() : 0;
        const word listed = (flags & reused_follows) != 0 ? in.get<word>() : all_bits;
        return {created, spent, owner, {listed, flags & generation_width}};
    }

    // Puts each slot where the order says.
    RECS_NOINLINE static void scatter_word(load_context& context, scene_tables tables, std::size_t w,
                                           const saved_word& saved) {
        const slots all{tables};
        std::uint32_t generations[word_bits] = {};
        saved.generations.read(context.in, [&](std::size_t i, std::uint32_t each) { generations[i] = each; });
        for (std::size_t i = 0; i != word_bits; ++i) {
            const std::size_t destination = context.order.destination_of(w * word_bits + i);
            if (destination < tables.layout->capacity) {
                const std::size_t to = destination / word_bits;
                add_history(tables, to / word_bits, had_slots | had_generations);
                if ((saved.created & bit_of(i)) != 0) {
                    all.places().created()[to] |= bit_of(destination);
                }
                if ((saved.spent & bit_of(i)) != 0) {
                    all.spent()[to] |= bit_of(destination);
                }
                if (generations[i] != 0) {
                    all.generations()[destination] = generations[i];
                }
            }
        }
    }

    static void set_owner(scene_tables tables, std::size_t w, std::uint8_t owner) {
        if (const placement places{tables}; places.owners()[w] != owner) {
            places.set_owner(w, owner);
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
