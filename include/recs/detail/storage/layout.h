// Where each table lies in a scene's one reservation. It is all computed at compile time, so an
// address is the scene's base plus a constant.
//
// A word is 64 slots, a chunk is 64 words, and a region is 64 chunks.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "recs/detail/base/bit_tree.h"
#include "recs/detail/base/bits.h"
#include "recs/detail/base/pages.h"
#include "recs/detail/storage/component_row.h"
#include "recs/entity.h"

namespace recs::detail {

inline constexpr std::size_t chunk_slots = word_bits * word_bits;
inline constexpr std::size_t region_words = word_bits * word_bits;
inline constexpr std::size_t cache_line = 64;

// How often a component has turned present and absent. Both only ever rise, so their difference is
// how many slots hold it, and their sum changes whenever its presence does.
struct flip_count {
    std::uint64_t sets;
    std::uint64_t resets;
};

// Entities that were created with the same components.
struct kind {
    std::uint64_t key;      // Zero while the entry is free.
    std::uint64_t current;  // One more than the lowest of its words that has room, or zero.
};

// A word names its kind in one byte. Saves and the choice of slots both depend on this number.
inline constexpr std::size_t kind_limit = 128;

struct slot_totals {
    word unsettled;  // Not zero while any slot is pending.
    std::uint64_t in_use;
    std::uint64_t uncreated;  // How many of those are.
    word region_bound;        // The OR of the regions that ever held a component, so no less than the last.
};

// Whether a packed scene is sorted by a component. Saves hold these numbers.
enum class standing : std::uint8_t {
    unproven,
    lasting,
    shaken,  // It lasted until a burst of flips, and still counts while that is not a habit.
};

// What a packed scene keeps for each component.
struct component_packing {
    flip_count ignored{};        // The flips that do not count as recent: see packing/turnover.h.
    std::uint64_t key_term = 0;  // Its share of a kind's key. Zero unless the scene is sorted by it.
    standing judged = standing::unproven;
    // A bit for each of the last windows in which many gained it, and lost it. The lowest is the latest.
    std::uint8_t came = 0, went = 0;
};

inline constexpr std::uint32_t no_watch = ~std::uint32_t{0};

// Chains the watches of one component, and those that look for a removal.
struct watch_layout : watch_row {
    std::uint32_t next_of_component = no_watch;
    std::uint32_t next_removal = no_watch;
};

inline constexpr std::uint32_t no_link = ~std::uint32_t{0};

// One index's share of a link: see storage/links.h.
struct link_node {
    // As a holder.
    index target_plus_one, next, previous;
    // As a target.
    index first, holders;
};

// The rounds from this one on share a record: see storage/tree_rounds.h.
inline constexpr index deep_round = 32;

struct round_totals {
    bool is_kept;  // The rounds are right, apart from the slots that are noted as changed.
    bool deep_is_sorted;
    index holders[deep_round + 1];
};

struct link_layout : link_row {
    std::uint64_t nodes = 0;
    std::size_t first_record = 0;
    // Only where it orders visits.
    std::uint64_t totals = 0, rounds = 0;
};

struct column_layout {
    std::uint64_t data = 0;
    std::uint64_t touched = 0;        // A byte for each block.
    std::uint64_t default_value = 0;  // C{}
    // Stands in for a tag, a rejected component or an absent fresh one. A managed value waits there between
    // slots.
    std::uint64_t placeholder = 0;
    std::uint64_t leftovers = 0;  // Zero unless the component keeps absent data.
    std::uint64_t kind_term = 0;  // What it adds to the key of a kind.
    unsigned block_shift = 0;     // A block is about a page, and at most a chunk of slots.
    std::uint32_t first_watch = no_watch;
    std::uint32_t link = no_link;
};

// Where each table begins. Offsets are 64 bits wide so that a scene too large for its platform can be
// refused. A state part must own each of them, and so answer for it in snapshots and saves.
struct table_offsets {
    std::uint64_t presence = 0, flip_counts = 0, chunk_types = 0, leftover_types = 0, leftover_counts = 0;
    std::uint64_t created = 0, spent = 0, pending = 0, generations = 0, kinds = 0, owners = 0,
                  chunk_history = 0, region_history = 0;
    std::uint64_t totals = 0, uncreated = 0, full_words = 0, occupied_words = 0, occupied_runs = 0,
                  open_words = 0;
    // Only a packed scene has these.
    std::uint64_t order_by_index = 0, order_by_slot = 0, packing = 0, births_and_deaths = 0;
    std::uint64_t records = 0;
    // Only a schema with links has this. The tables of each link follow it.
    std::uint64_t doomed = 0;
};

struct scene_layout : table_offsets {
    index capacity = 0;
    bool packed = false;
    bool has_managed = false;
    component_id components = 0;
    const component_row* rows = nullptr;
    const column_layout* columns = nullptr;
    const watch_layout* watches = nullptr;
    std::uint32_t watch_count = 0;
    std::uint32_t first_removal = no_watch;
    const link_layout* links = nullptr;
    std::uint32_t link_count = 0;

    std::size_t words = 0;
    std::size_t chunks = 0;
    std::size_t regions = 0;
    std::size_t type_words = 0;  // In a mask of components.
    std::size_t run_words = 0;   // How many words a kind claims at once.
    std::size_t runs = 0;

    std::uint64_t presence_stride = 0;  // From one component's bits to the next one's.
    std::uint64_t tables_end = 0;       // Component data lies beyond.
    std::uint64_t end = 0;
};

class layout_builder {
public:
    constexpr layout_builder(index capacity, bool packed, const component_row* rows,
                             component_id components) {
        layout_.capacity = capacity;
        layout_.packed = packed;
        layout_.components = components;
        layout_.rows = rows;
        for (component_id c = 0; c < components; ++c) {
            layout_.has_managed = layout_.has_managed || rows[c].policy.is_managed();
        }
        layout_.words = words_for(capacity);
        layout_.chunks = words_for(layout_.words);
        layout_.regions = words_for(layout_.chunks);
        layout_.type_words = words_for(components);
        layout_.run_words = run_words_for(capacity);
        layout_.runs = (layout_.words + layout_.run_words - 1) / layout_.run_words;
    }

    // Long runs stream well, but a small scene needs enough of them to go round.
    static constexpr std::size_t run_words_for(index capacity) {
        const std::size_t chunks = words_for(words_for(capacity));
        return chunks >= word_bits ? word_bits : std::bit_floor(chunks == 0 ? 1 : chunks);
    }

    // Before build(). See storage/records.h.
    constexpr void add_watch(watch_row row, watch_layout* watches, column_layout* columns) {
        const std::uint32_t added = layout_.watch_count++;
        watches[added] = {row, std::exchange(columns[row.component].first_watch, added)};
        if (row.looks_for == watch::removed) {
            watches[added].next_removal = std::exchange(layout_.first_removal, added);
        }
    }

    // Before build().
    constexpr void add_link(link_row row, link_layout* links, column_layout* columns) {
        columns[row.component].link = layout_.link_count;
        links[layout_.link_count++] = {row};
    }

    constexpr scene_layout build(column_layout* columns, link_layout* links, std::size_t other_records) {
        place_small_tables(columns);
        name_for_kinds(columns);
        place_large_tables();
        place_leftovers(columns);
        if (layout_.packed) {
            place_packing();
        }
        std::size_t records = 2 * std::size_t{layout_.watch_count} + other_records;
        if (layout_.link_count != 0) {
            place_links(links, records);
        }
        if (records != 0) {
            layout_.records = take_staggered(records * layout_.presence_stride);
        }
        layout_.tables_end = next_;
        for (component_id c = 0; c < layout_.components; ++c) {
            const storage_policy& policy = layout_.rows[c].policy;
            columns[c].data =
                policy.is_tag()
                    ? columns[c].placeholder
                    : take_staggered(std::uint64_t{layout_.capacity} * policy.size(), policy.alignment());
        }
        layout_.end = next_;
        return layout_;
    }

private:
    // Arrays a power of two apart would fight over the same cache sets when swept together. An odd
    // number of lines between them goes through every set before it repeats one.
    static constexpr std::uint64_t stagger = 5 * cache_line;

    [[nodiscard]] constexpr std::uint64_t slots() const { return std::uint64_t{layout_.words} * word_bits; }

    // A whole word in one block makes a component quicker to add, and up to this size it wastes little.
    static constexpr std::size_t largest_word_block = 4 * pages::smallest_size;

    static constexpr std::size_t slots_in_block(std::size_t size) {
        const std::size_t fewest = size <= largest_word_block / word_bits ? word_bits : 1;
        const std::size_t per_page = std::bit_floor(pages::smallest_size / size);
        return per_page < fewest ? fewest : per_page;
    }

    constexpr void place_small_tables(column_layout* columns) {
        layout_.totals = take(sizeof(slot_totals));
        layout_.flip_counts = take(sizeof(flip_count) * (layout_.components + 1));
        layout_.kinds = take(sizeof(kind) * kind_limit);
        for (component_id c = 0; c < layout_.components; ++c) {
            const storage_policy& policy = layout_.rows[c].policy;
            const std::size_t size = policy.is_tag() ? policy.alignment() : policy.size();
            const std::size_t block = slots_in_block(size);
            columns[c].block_shift = static_cast<unsigned>(lowest(block));
            columns[c].default_value = take(size, policy.alignment());
            columns[c].placeholder = take(size, policy.alignment());
            columns[c].touched = take(policy.is_tag() ? 0 : (slots() + block - 1) / block, 1);
        }
        layout_.chunk_types = take(std::uint64_t{layout_.chunks} * layout_.type_words * sizeof(word));
        layout_.chunk_history = take(layout_.chunks);
        layout_.region_history = take(words_for(layout_.regions) * sizeof(word));
    }

    // By its place among those that count, so that the others have no say in any key.
    constexpr void name_for_kinds(column_layout* columns) const {
        std::uint64_t counted = 0;
        for (component_id c = 0; c < layout_.components; ++c) {
            columns[c].kind_term = layout_.rows[c].counts_for_kinds() ? mix(++counted) : 0;
        }
    }

    constexpr void place_large_tables() {
        const std::uint64_t levels = (layout_.regions + layout_.chunks + layout_.words) * sizeof(word);
        // An odd number of lines, so that the same word of many components spreads over the cache.
        layout_.presence_stride = ((levels + cache_line - 1) / cache_line | 1U) * cache_line;
        layout_.presence = take(layout_.presence_stride * layout_.components);
        layout_.pending = take_staggered(levels);
        layout_.created = take_staggered(layout_.words * sizeof(word));
        layout_.uncreated = take_staggered(layout_.words * sizeof(word));
        layout_.spent = take_staggered(layout_.words * sizeof(word));
        layout_.owners = take(layout_.words);
        const std::uint64_t tree = bit_tree_words(layout_.words) * sizeof(word);
        layout_.full_words = take(tree);
        layout_.occupied_words = take(tree);
        layout_.occupied_runs = take(bit_tree_words(layout_.runs) * sizeof(word));
        layout_.open_words = take(tree * kind_limit);
        layout_.generations = take_staggered(slots() * sizeof(std::uint32_t));
    }

    constexpr void place_leftovers(column_layout* columns) {
        bool any = false;
        for (component_id c = 0; c < layout_.components; ++c) {
            if (layout_.rows[c].keeps_absent_data()) {
                columns[c].leftovers = take_staggered((layout_.chunks + layout_.words) * sizeof(word));
                any = true;
            }
        }
        layout_.leftover_types =
            take_staggered(any ? std::uint64_t{layout_.words} * layout_.type_words * sizeof(word) : 0);
        layout_.leftover_counts = take_staggered(any ? layout_.words * sizeof(std::uint16_t) : 0);
    }

    constexpr void place_packing() {
        layout_.births_and_deaths = take(sizeof(std::uint64_t));
        layout_.packing = take(sizeof(component_packing) * layout_.components);
        layout_.order_by_index = take_staggered(slots() * sizeof(index));
        layout_.order_by_slot = take_staggered(slots() * sizeof(index));
    }

    constexpr void place_links(link_layout* links, std::size_t& records) {
        layout_.doomed = take_staggered(layout_.words * sizeof(word));
        for (link_layout* link = links; link != links + layout_.link_count; ++link) {
            link->nodes = take_staggered(slots() * sizeof(link_node));
            link->first_record = records++;
            if (link->orders_visits()) {
                link->totals = take(sizeof(round_totals));
                link->rounds = take_staggered(slots() * sizeof(index));
                records += 1 + deep_round;
            }
        }
    }

    constexpr std::uint64_t take(std::uint64_t bytes, std::uint64_t alignment = cache_line) {
        const std::uint64_t first = (next_ + alignment - 1) / alignment * alignment;
        next_ = first + bytes;
        return first;
    }

    constexpr std::uint64_t take_staggered(std::uint64_t bytes, std::uint64_t alignment = 1) {
        next_ += stagger;
        return take(bytes, alignment > cache_line ? alignment : cache_line);
    }

    scene_layout layout_;
    std::uint64_t next_ = 0;
};

// One scene's tables, for code that knows no component's type. Two registers wide, so it is passed
// by value.
struct scene_tables {
    std::byte* base = nullptr;
    const scene_layout* layout = nullptr;

    template <class T>
    [[nodiscard]] RECS_INLINE T* at(std::uint64_t offset) const {
        return static_cast<T*>(static_cast<void*>(base + static_cast<std::size_t>(offset)));
    }

    [[nodiscard]] RECS_INLINE const component_row& row(component_id c) const { return layout->rows[c]; }
    [[nodiscard]] RECS_INLINE flip_count* flip_counts() const { return at<flip_count>(layout->flip_counts); }

    // It folds to false in a schema of flat data, even where `c` is not a constant.
    [[nodiscard]] RECS_INLINE bool is_managed(component_id c) const {
        return layout->has_managed && row(c).policy.is_managed();
    }

    // The same in a schema without links.
    [[nodiscard]] RECS_INLINE bool is_link(component_id c) const {
        return layout->link_count != 0 && row(c).is_link();
    }

    // These need a packed scene.
    [[nodiscard]] RECS_INLINE component_packing& packing_of(component_id c) const {
        return at<component_packing>(layout->packing)[c];
    }
    [[nodiscard]] RECS_INLINE std::uint64_t& births_and_deaths() const {
        return *at<std::uint64_t>(layout->births_and_deaths);
    }
};

}  // namespace recs::detail
