// Swaps all that some slots of one word hold with all that as many others hold: the lowest with the lowest,
// and so on. This is the only way in which an entity moves, so it works in a full scene too.
//
// No hook fires. Every component is fresh, so an absent one has no value to take along.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "recs/detail/packing/managed_swap.h"
#include "recs/detail/storage/order.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

class slot_swap {
public:
    // The two sets have the same count and no slot in common. Nothing may be pending.
    static void run(scene_tables tables, slot_set a, slot_set b) {
        const slot_swap swap{tables, a, b};
        // Touching can fail, so it comes before anything changes.
        swap.for_each_component([&](component_id c, word in_a, word in_b) {
            swap.touch(c, swap.b_, in_a & ~in_b);
            swap.touch(c, swap.a_, in_b & ~in_a);
        });
        if (tables.layout->has_managed) {
            swap.move_managed_values();
        }
        swap.for_each_component([&](component_id c, word in_a, word in_b) {
            swap.swap_values(c, in_a & in_b);
            swap.move(c, swap.a_, swap.b_, in_a & ~in_b);
            swap.move(c, swap.b_, swap.a_, in_b & ~in_a);
        });
        swap.swap_slot_tables();
        for (std::uint32_t i = 0; i != tables.layout->watch_count; ++i) {
            swap.swap_marks(record{tables, i});
        }
        for_each_link(tables, [&](link_table link) {
            link.note_changes(a.w, a.bits);
            link.note_changes(b.w, b.bits);
        });
    }

private:
    static constexpr unsigned of_a_move = of_whole_entity & all_but(watchers | link_rings);

    // A mask of *pairs* has a bit for each swap, where a mask of slots has one for each slot of the word.
    struct side : slot_set {
        word all_pairs;
        std::uint8_t bit_of_pair[word_bits];

        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only `count` of the bits are ever read.
        explicit side(slot_set slots) : slot_set{slots}, all_pairs{all_bits >> (word_bits - count)} {
            std::uint8_t* next = bit_of_pair;
            for_each_bit(bits, 0, [&](std::size_t bit) { *next++ = static_cast<std::uint8_t>(bit); });
        }

        [[nodiscard]] RECS_INLINE std::size_t slot(std::size_t pair) const {
            return w * word_bits + bit_of_pair[pair];
        }

        [[nodiscard]] RECS_INLINE word pairs_in(const word* words) const {
            const word held = words[w] & bits;
            if (held == 0 || held == bits) {
                return held == 0 ? 0 : all_pairs;
            }
            word pairs = 0;
            for (std::size_t pair = 0; pair != count; ++pair) {
                pairs |= (held >> bit_of_pair[pair] & 1U) << pair;
            }
            return pairs;
        }

        [[nodiscard]] RECS_INLINE word slots_of(word pairs) const {
            if (pairs == all_pairs) {
                return bits;
            }
            word slots = 0;
            for_each_bit(pairs, 0, [&](std::size_t pair) { slots |= word{1} << bit_of_pair[pair]; });
            return slots;
        }
    };

    slot_swap(scene_tables tables, slot_set a, slot_set b) : tables_{tables}, a_{a}, b_{b} {}

    // Calls f(c, pairs in which `a` holds it, pairs in which `b` does) for those that either holds.
    template <class F>
    RECS_INLINE void for_each_component(F&& f) const {
        for (std::size_t t = 0; t != tables_.layout->type_words; ++t) {
            const word types =
                types_in_chunk(tables_, a_.w / word_bits)[t] | types_in_chunk(tables_, b_.w / word_bits)[t];
            for_each_bit(types, t, [&](std::size_t c) {
                const word* const present = presence(tables_, static_cast<component_id>(c)).words;
                if (((present[a_.w] & a_.bits) | (present[b_.w] & b_.bits)) != 0) {
                    f(static_cast<component_id>(c), a_.pairs_in(present), b_.pairs_in(present));
                }
            });
        }
    }

    RECS_INLINE void touch(component_id c, const side& to, word pairs) const {
        if (const column values{tables_, c}; pairs != 0) {
            values.touch(to.w, values.is_large() ? to.slots_of(pairs) : to.bits);
        }
    }

    RECS_NOINLINE void move_managed_values() const {
        make_all_or_none(tables_, [&](auto f) {
            for_each_component([&](component_id c, word in_a, word in_b) {
                for_each_bit(tables_.is_managed(c) ? in_a | in_b : 0, 0, [&](std::size_t pair) {
                    const bool from_a = (in_a & bit_of(pair)) != 0;
                    f(managed_move{c, (from_a ? a_ : b_).slot(pair), (from_a ? b_ : a_).slot(pair),
                                   (in_a & in_b & bit_of(pair)) != 0});
                });
            });
        });
    }

    RECS_INLINE void swap_values(component_id c, word pairs) const {
        const storage_policy policy = tables_.row(c).policy;
        std::byte* const values = column{tables_, c}.values();
        for_each_bit(policy.has_bytes() ? pairs : 0, 0, [&](std::size_t pair) {
            policy.swap(policy.at(values, a_.slot(pair)), policy.at(values, b_.slot(pair)));
        });
    }

    RECS_INLINE void move(component_id c, const side& from, const side& to, word pairs) const {
        if (pairs == 0) {
            return;
        }
        const storage_policy policy = tables_.row(c).policy;
        std::byte* const values = column{tables_, c}.values();
        for_each_bit(policy.has_bytes() ? pairs : 0, 0, [&](std::size_t pair) {
            policy.move(policy.at(values, to.slot(pair)), policy.at(values, from.slot(pair)));
        });
        gained<of_a_move>(tables_, tables_.flip_counts(), c, slots_in(to.w, to.slots_of(pairs)));
        lost<of_a_move>(tables_, tables_.flip_counts(), c, slots_in(from.w, from.slots_of(pairs)));
    }

    // Whether any bit changed.
    RECS_INLINE bool swap_bits(word* words) const {
        const word pairs = a_.pairs_in(words) ^ b_.pairs_in(words);
        if (pairs != 0) {
            words[a_.w] ^= a_.slots_of(pairs);
            words[b_.w] ^= b_.slots_of(pairs);
        }
        return pairs != 0;
    }

    void swap_marks(record watched) const {
        word* const words = watched.levels().words;
        if (swap_bits(words)) {
            for (const std::size_t w : {a_.w, b_.w}) {
                words[w] != 0 ? watched.mark(w, words[w]) : void();
            }
        }
    }

    void swap_slot_tables() const {
        const slots all{tables_};
        for (std::size_t pair = 0; pair != a_.count; ++pair) {
            order{tables_}.swap(a_.slot(pair), b_.slot(pair));
            std::uint32_t& of_a = all.generations()[a_.slot(pair)];
            std::uint32_t& of_b = all.generations()[b_.slot(pair)];
            // It looks first, so that a table which is all zero keeps taking no memory.
            if (of_a != of_b) {
                std::swap(of_a, of_b);
            }
        }
        swap_bits(all.spent());
        const bool created = swap_bits(all.places().created());
        const bool uncreated = swap_bits(all.places().uncreated());
        for (const std::size_t w : {a_.w, b_.w}) {
            add_history(tables_, w / word_bits, had_slots | had_generations | had_moves);
            if (created || uncreated) {
                placement::update_summaries(tables_, w);
            }
        }
    }

    scene_tables tables_;
    side a_, b_;
};

}  // namespace recs::detail
