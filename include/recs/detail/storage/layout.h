// Where each table lies in a scene's one reservation. layout_builder.h works it out at compile time, so
// an address is the scene's base plus a constant.
//
// A word is 64 slots, a chunk is 64 words, and a region is 64 chunks.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/bits.h"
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
