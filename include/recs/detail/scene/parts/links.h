// The order of each entity's holders, which lies in the tables, and what is worked out from it.
#pragma once

#include <array>

#include "recs/detail/base/buffer.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/lookup.h"
#include "recs/detail/storage/links.h"

namespace recs::detail {

struct link_tables {
    static constexpr table_name owned_tables[] = {&table_offsets::doomed};

    static constexpr const char* links_section = "links";
};

struct no_links_part : link_tables, derived_part<no_links_part> {
    static void rebuild(scene_tables) {}
    static void shrink(scene_tables) {}

    // The order means nothing to a component that is no longer a link.
    struct loader : nothing_to_read {
        static void read(auto& context, scene_tables) { context.sections.pass_over(links_section); }
        static void apply(auto&, scene_tables) {}
    };
};

template <class Schema>
struct links_part : link_tables {
    std::array<buffer<index>, schema_extras<Schema>::links.size()> deep_slots;  // See storage/tree_rounds.h.
    buffer<index> spare_path;  // Always empty. A cascade borrows its room.

    static void clear(scene_tables tables) { clear_links(tables); }

    void shrink(scene_tables tables) {
        spare_path.release();
        for_each_link(tables, [&](link_table link) {
            if (const component_id c = link.row().component; present_count(tables, c) == 0) {
                link.clear();
                pages::zero_committed(link.nodes(), end_of_held_slots(tables) * sizeof(link_node));
                deep_slots[tables.layout->columns[c].link].release();
            }
        });
    }

    class image;
    struct hasher;
    struct saver;
    class loader;

private:
    static std::size_t end_of_held_slots(scene_tables tables) {
        const std::size_t end = end_of_held_chunks(tables) * chunk_slots;
        return end < tables.layout->capacity ? end : tables.layout->capacity;
    }
};

}  // namespace recs::detail
