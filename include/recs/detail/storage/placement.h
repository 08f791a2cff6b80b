// Chooses the slot for a new entity, so that entities of one kind fill whole words together.
//
// A kind takes the lowest free slot in the words that it owns. When those are full it claims an
// empty run of words, beside its others if it can, else the lowest empty word, else it takes any free
// slot. The choice depends only on which slots are in use, the owners and the kinds.
//
// The *summaries* are derived from those: bit trees of the full words, the occupied words and runs,
// and each kind's open words. Invariant: a word is open exactly when it has an owner and is not marked full.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/bit_tree.h"
#include "recs/detail/storage/history.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

inline constexpr std::uint64_t kind_key_mark = std::uint64_t{1} << 63U;

// Equal for lists that give an entity the same components, and never zero. listed(i) gives an id.
template <class Listed>
constexpr std::uint64_t kind_key(const scene_layout& layout, Listed listed, std::size_t count) {
    const component_row* const rows = layout.rows;
    // The listed component, or the nearest ancestor that counts, or no_parent.
    const auto counted = [&](std::size_t i) {
        component_id c = listed(i);
        while (c != no_parent && !rows[c].counts_for_kinds()) {
            c = rows[c].parent;
        }
        return c;
    };
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const component_id c = counted(i);
        bool implied = c == no_parent;
        for (std::size_t j = 0; !implied && j < count; ++j) {
            const component_id other = counted(j);
            implied = (other > c && other < rows[c].subtree_end) || (j < i && other == c);
        }
        key += implied ? 0 : layout.columns[c].kind_term;
    }
    return key | kind_key_mark;
}

class placement {
public:
    RECS_INLINE explicit placement(scene_tables tables) : tables_{tables} {}

    [[nodiscard]] RECS_INLINE kind* kinds() const { return tables_.at<kind>(layout().kinds); }
    [[nodiscard]] RECS_INLINE word* created() const { return tables_.at<word>(layout().created); }
    [[nodiscard]] RECS_INLINE word* uncreated() const { return tables_.at<word>(layout().uncreated); }
    // For each word, one more than the entry of its kind, or zero.
    [[nodiscard]] std::uint8_t* owners() const { return tables_.at<std::uint8_t>(layout().owners); }

    [[nodiscard]] RECS_INLINE word used(std::size_t w) const { return created()[w] | uncreated()[w]; }
    [[nodiscard]] RECS_INLINE word free(std::size_t w) const {
        return ~used(w) & bits_within(layout().capacity, w);
    }

    // The word that a kind is filling, or nowhere when it takes a search to tell.
    [[nodiscard]] RECS_INLINE std::size_t current_word(std::uint64_t key) const {
        const kind& home = kinds()[key % kind_limit];
        return home.key == key ? static_cast<std::size_t>(home.current - 1) : nowhere;
    }

    // A word with a free slot, or nowhere when the scene is full.
    [[nodiscard]] RECS_INLINE std::size_t word_for(std::uint64_t key) const {
        const std::size_t w = current_word(key);
        return w != nowhere ? w : search(tables_, key);
    }

    // As in owners(). Zero for a kind that `create` has not been asked for, or that shares an entry.
    [[nodiscard]] std::uint8_t owner_for(std::uint64_t key) const {
        const std::size_t entry = find_entry(key);
        return static_cast<std::uint8_t>(entry != nowhere && kinds()[entry].key != 0 ? entry + 1 : 0);
    }

    // The first word from `w` on with a slot in use, or nowhere.
    [[nodiscard]] std::size_t next_occupied(std::size_t w) const {
        for (std::size_t chunk = w / word_bits;
             (chunk = next_with_history(tables_, chunk)) != layout().chunks; ++chunk) {
            const word occupied =
                occupied_words().leaf(chunk) & (chunk == w / word_bits ? bits_from(w) : all_bits);
            if (occupied != 0) {
                return chunk * word_bits + lowest(occupied);
            }
        }
        return nowhere;
    }

    // Must follow whenever a word becomes, or stops being, empty or full.
    RECS_NOINLINE static void update_summaries(scene_tables tables, std::size_t w) {
        const placement self{tables};
        const std::size_t run_words = tables.layout->run_words;
        const std::size_t run = w >> lowest(run_words);
        add_history(tables, w / word_bits, had_slots);
        self.occupied_words().assign(w, self.used(w) != 0);
        const word run_bits = all_bits >> (word_bits - run_words) << (run * run_words % word_bits);
        self.occupied_runs().assign(run, (self.occupied_words().leaf(w / word_bits) & run_bits) != 0);
        self.update_room(w);
    }

    // The same for all of a chunk. `occupied` and `full` have a bit for each of its words.
    void update_chunk_summaries(std::size_t chunk, word occupied, word full) const {
        for_each_bit(occupied ^ occupied_words().leaf(chunk), chunk,
                     [&](std::size_t w) { update_summaries(tables_, w); });
        for_each_bit(full ^ full_words().leaf(chunk), chunk, [&](std::size_t w) { update_room(w); });
    }

    // `owner` is as in owners().
    void set_owner(std::size_t w, std::uint8_t owner) const {
        close_words(owners()[w], w / word_bits, bit_of(w));
        owners()[w] = owner;
        update_open(w, (full_words().leaf(w / word_bits) & bit_of(w)) == 0);
        add_history(tables_, w / word_bits, had_slots);
    }

private:
    // In a large scene a span is then 65,536 slots. The choice of slots depends on this number.
    static constexpr std::size_t span_runs = 16;

    [[nodiscard]] RECS_INLINE const scene_layout& layout() const { return *tables_.layout; }
    [[nodiscard]] RECS_INLINE bit_tree<false> full_words() const {
        return {tables_.at<word>(layout().full_words), layout().words};
    }

    [[nodiscard]] RECS_INLINE bit_tree<false> occupied_words() const {
        return {tables_.at<word>(layout().occupied_words), layout().words};
    }

    [[nodiscard]] RECS_INLINE bit_tree<false> occupied_runs() const {
        return {tables_.at<word>(layout().occupied_runs), layout().runs};
    }

    RECS_INLINE void update_room(std::size_t w) const {
        const bool has_room = free(w) != 0;
        full_words().assign(w, !has_room);
        update_open(w, has_room);
    }

    [[nodiscard]] RECS_INLINE bit_tree<true> open_words_of(std::size_t entry) const {
        return {tables_.at<word>(layout().open_words) + entry * bit_tree_words(layout().words),
                layout().words};
    }

    RECS_INLINE void update_open(std::size_t w, bool open) const {
        open ? open_words(owners()[w], w / word_bits, bit_of(w))
             : close_words(owners()[w], w / word_bits, bit_of(w));
    }

    // `words` has a bit for each of some words of the chunk. `owner` is as in owners().
    RECS_INLINE void open_words(std::uint8_t owner, std::size_t chunk, word words) const {
        if (owner != 0) {
            const bit_tree<true> open = open_words_of(owner - 1U);
            open.assign_leaf(chunk, open.leaf(chunk) | words);
            std::uint64_t& current = kinds()[owner - 1U].current;
            const std::size_t first = chunk * word_bits + lowest(words);
            current = current == 0 || first < current ? first + 1 : current;
        }
    }

    RECS_INLINE void close_words(std::uint8_t owner, std::size_t chunk, word words) const {
        if (owner != 0) {
            const bit_tree<true> open = open_words_of(owner - 1U);
            open.assign_leaf(chunk, open.leaf(chunk) & ~words);
            std::uint64_t& current = kinds()[owner - 1U].current;
            const auto w = static_cast<std::size_t>(current - 1);
            if (w / word_bits == chunk && (words & bit_of(w)) != 0) {
                current = open.first() + 1;  // Nowhere wraps to zero.
            }
        }
    }

    // Static and out of line, so that search() keeps the tables in registers.
    RECS_COLD static void set_each_owner(scene_tables tables, std::size_t first, std::size_t count,
                                         std::uint8_t owner) {
        for (std::size_t w = first; w < first + count; ++w) {
            placement{tables}.set_owner(w, owner);
        }
    }

    // The run is empty. Kinds that come and go take one from each other again and again, and then all its
    // words have one owner and change hands together.
    RECS_INLINE void set_run_owner(std::size_t run, std::uint8_t owner) const {
        const std::size_t first = run * layout().run_words;
        const std::size_t count =
            layout().words - first < layout().run_words ? layout().words - first : layout().run_words;
        std::uint8_t* const of_run = owners() + first;
        if (std::memcmp(of_run, of_run + 1, count - 1) != 0) {
            set_each_owner(tables_, first, count, owner);
            return;
        }
        const std::size_t chunk = first / word_bits;
        const word words = bits_between(first, first + count, chunk);
        close_words(*of_run, chunk, words);
        std::memset(of_run, owner, count);
        open_words(owner, chunk, words);
        add_history(tables_, chunk, had_slots);
    }

    // The kind's entry, or a free one for it, or nowhere.
    [[nodiscard]] RECS_INLINE std::size_t find_entry(std::uint64_t key) const {
        for (std::size_t step = 0; step < kind_limit; ++step) {
            const auto entry = static_cast<std::size_t>((key + step) % kind_limit);
            if (kinds()[entry].key == 0 || kinds()[entry].key == key) {
                return entry;
            }
        }
        return nowhere;
    }

    // Kinds beyond the limit share an entry, which costs only locality.
    [[nodiscard]] RECS_INLINE std::size_t entry_for(std::uint64_t key) const {
        const std::size_t entry = find_entry(key);
        if (entry == nowhere) {
            return static_cast<std::size_t>(key % kind_limit);
        }
        kinds()[entry].key = key;
        return entry;
    }

    // Hardware prefetch needs a long stream, so a kind keeps to spans of runs that it began. Others
    // enter those only when no span is empty.
    [[nodiscard]] RECS_INLINE std::size_t empty_run_for(std::uint8_t owner) const {
        const std::size_t lowest_empty = occupied_runs().first();
        if (lowest_empty == nowhere) {
            return nowhere;
        }
        for (std::size_t first = lowest_empty / span_runs * span_runs; first < layout().runs;
             first += span_runs) {
            const word span = bits_between(first, first + span_runs, first / word_bits) &
                              bits_within(layout().runs, first / word_bits);
            const word empty = span & ~occupied_runs().leaf(first / word_bits);
            if (empty == span || (empty != 0 && owners()[first * layout().run_words] == owner)) {
                return first / word_bits * word_bits + lowest(empty);
            }
        }
        return lowest_empty;
    }

    RECS_INLINE void claim_for(std::size_t entry) const {
        const auto owner = static_cast<std::uint8_t>(entry + 1);
        if (const std::size_t run = empty_run_for(owner); run != nowhere) {
            set_run_owner(run, owner);
        } else if (const std::size_t w = occupied_words().first(); w != nowhere) {
            set_each_owner(tables_, w, 1, owner);
        }
    }

    RECS_NOINLINE static std::size_t search(scene_tables tables, std::uint64_t key) {
        const placement self{tables};
        const std::size_t entry = self.entry_for(key);
        const std::uint64_t& current = self.kinds()[entry].current;
        if (current == 0) {
            self.claim_for(entry);
        }
        const std::size_t w =
            current != 0 ? static_cast<std::size_t>(current - 1) : self.full_words().first();
        if (w != nowhere) {
            add_history(tables, w / word_bits, had_generations);
        }
        return w;
    }

    scene_tables tables_;
};

}  // namespace recs::detail
