// The conditions that a query is made of. A term gives its bits at each level of the presence bitsets:
//
//   slots(tables)[w]         exactly the slots of a word that meet it
//   words(tables, chunk)     at least the words of a chunk that have such a slot
//   chunks(tables, region)   at least the chunks of a region that have one
//   version(tables)          a number that rises whenever its slots change
//
// What slots() gives reads the scene anew at each [w], so a loop may keep it while components flip.
//
// `needs_presence` says that it is met only where some component is or has been, or where a record has a
// slot, and so never past the capacity or the scene's bound on regions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "recs/detail/storage/placement.h"
#include "recs/detail/storage/records.h"

namespace recs::detail {

RECS_INLINE std::uint64_t presence_version(scene_tables tables, component_id c) {
    return tables.flip_counts()[c].sets + tables.flip_counts()[c].resets;
}

struct required_term {
    static constexpr bool needs_presence = true;
    component_id component = 0;

    [[nodiscard]] RECS_INLINE const word* slots(const scene_tables& tables) const {
        return presence_words(tables, component);
    }
    [[nodiscard]] RECS_INLINE word words(scene_tables tables, std::size_t chunk) const {
        return presence(tables, component).chunks[chunk];
    }
    [[nodiscard]] RECS_INLINE word chunks(scene_tables tables, std::size_t region) const {
        return load_shared(presence(tables, component).regions[region]);
    }
    [[nodiscard]] RECS_INLINE std::uint64_t version(scene_tables tables) const {
        return presence_version(tables, component);
    }
};

// The upper levels cannot tell that a component fills a word, so this rules out none.
struct rejected_term {
    static constexpr bool needs_presence = false;
    component_id component = 0;

    struct absence {
        const word* present;
        RECS_ALWAYS_INLINE word operator[](std::size_t w) const { return ~present[w]; }
    };

    [[nodiscard]] RECS_INLINE absence slots(const scene_tables& tables) const {
        return {presence_words(tables, component)};
    }
    [[nodiscard]] static RECS_INLINE word words(scene_tables, std::size_t) { return all_bits; }
    [[nodiscard]] static RECS_INLINE word chunks(scene_tables, std::size_t) { return all_bits; }
    [[nodiscard]] RECS_INLINE std::uint64_t version(scene_tables tables) const {
        return presence_version(tables, component);
    }
};

template <class Positions>
struct any_of_term;

template <std::size_t... Is>
struct any_of_term<std::index_sequence<Is...>> {
    static_assert(sizeof...(Is) != 0, "recs: any_of needs at least one component");
    static constexpr bool needs_presence = true;
    required_term each[sizeof...(Is)];

    struct any_presence {
        const word* present[sizeof...(Is)];
        RECS_ALWAYS_INLINE word operator[](std::size_t w) const { return (present[Is][w] | ...); }
    };

    [[nodiscard]] RECS_INLINE any_presence slots(const scene_tables& tables) const {
        return {{each[Is].slots(tables)...}};
    }
    [[nodiscard]] RECS_INLINE word words(scene_tables tables, std::size_t chunk) const {
        return (each[Is].words(tables, chunk) | ...);
    }
    [[nodiscard]] RECS_INLINE word chunks(scene_tables tables, std::size_t region) const {
        return (each[Is].chunks(tables, region) | ...);
    }
    [[nodiscard]] RECS_INLINE std::uint64_t version(scene_tables tables) const {
        return (each[Is].version(tables) + ...);
    }
};

// For recs::maybe.
struct every_slot_term {
    static constexpr bool needs_presence = false;

    struct all_slots {
        RECS_ALWAYS_INLINE word operator[](std::size_t) const { return all_bits; }
    };

    [[nodiscard]] static RECS_INLINE all_slots slots(const scene_tables&) { return {}; }
    [[nodiscard]] static RECS_INLINE word words(scene_tables, std::size_t) { return all_bits; }
    [[nodiscard]] static RECS_INLINE word chunks(scene_tables, std::size_t) { return all_bits; }
    [[nodiscard]] static RECS_INLINE std::uint64_t version(scene_tables) { return 0; }
};

// The last two have no version that follows their slots, so nothing may be remembered of their matches.

struct living_term : every_slot_term {
    struct slots_in_use {
        scene_tables tables;
        RECS_INLINE word operator[](std::size_t w) const {
            const word created = placement{tables}.created()[w];
            return created == all_bits ? created : created | held_slots(tables, w);
        }
    };

    [[nodiscard]] static RECS_INLINE slots_in_use slots(const scene_tables& tables) { return {tables}; }
};

struct record_term : every_slot_term {
    static constexpr bool needs_presence = true;
    bit_levels<word> marked;

    [[nodiscard]] RECS_INLINE const word* slots(const scene_tables&) const { return marked.words; }
    [[nodiscard]] RECS_INLINE word words(scene_tables, std::size_t chunk) const {
        return marked.chunks[chunk];
    }
    [[nodiscard]] RECS_INLINE word chunks(scene_tables, std::size_t region) const {
        return load_shared(marked.regions[region]);
    }
};

}  // namespace recs::detail
