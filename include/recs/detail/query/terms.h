// The conditions that a query is made of. A term gives its bits at each level of the presence bitsets:
//
//   slots(tables, w)         exactly the slots of a word that meet it
//   words(tables, chunk)     at least the words of a chunk that have such a slot
//   chunks(tables, region)   at least the chunks of a region that have one
//   version(tables)          a number that rises whenever its slots change
//
// `needs_presence` says that it is met only where some component is, and so never past the capacity.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/storage/presence.h"

namespace recs::detail {

RECS_INLINE std::uint64_t presence_version(scene_tables tables, component_id c) {
    return tables.flip_counts()[c].sets + tables.flip_counts()[c].resets;
}

struct required_term {
    static constexpr bool needs_presence = true;
    component_id component = 0;

    [[nodiscard]] RECS_INLINE word slots(scene_tables tables, std::size_t w) const {
        return presence(tables, component).words[w];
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

    [[nodiscard]] RECS_INLINE word slots(scene_tables tables, std::size_t w) const {
        return ~presence(tables, component).words[w];
    }
    [[nodiscard]] static RECS_INLINE word words(scene_tables, std::size_t) { return all_bits; }
    [[nodiscard]] static RECS_INLINE word chunks(scene_tables, std::size_t) { return all_bits; }
    [[nodiscard]] RECS_INLINE std::uint64_t version(scene_tables tables) const {
        return presence_version(tables, component);
    }
};

}  // namespace recs::detail
