// The rings of links in snapshots and checksums.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/persist/frame_writer.h"
#include "recs/detail/persist/kept_types.h"
#include "recs/detail/scene/core.h"

namespace recs::detail {

template <class Schema>
class links_part<Schema>::image {
public:
    void capture(scene_tables tables) {
        words_.clear();
        for_each_saved_link<Schema>(tables, [&](link_table link) {
            const bit_levels<word> targets = link.targets().levels();
            for_each_nonzero_word(tables, targets, [&](std::size_t w) {
                copied_word& copy = *words_.extend(1);
                copy.component = link.row().component;
                copy.w = w;
                copy.targets = targets.words[w];
                std::memcpy(copy.nodes, link.nodes() + w * word_bits, sizeof copy.nodes);
            });
        });
    }

    void restore(scene_tables tables) const {
        clear_links(tables);
        for (const copied_word& copy : words_) {
            const link_table link = link_table::of(tables, copy.component);
            copy.targets != 0 ? link.targets().mark(copy.w, copy.targets)
                              : link.targets().mark_only_word(copy.w);
            std::memcpy(link.nodes() + copy.w * word_bits, copy.nodes, sizeof copy.nodes);
        }
    }

    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(copied_word); }

private:
    struct copied_word {
        component_id component;
        std::size_t w;
        word targets;
        link_node nodes[word_bits];
    };

    buffer<copied_word> words_;
};

// Covers the order. Who links to whom is in the components.
template <class Schema>
struct links_part<Schema>::hasher {
    static void add(frame_writer& out, scene_tables tables) {
        for_each_saved_link<Schema>(
            tables, [&](link_table link) { link.for_each_holder([&](index holder) { out.put(holder); }); });
    }
};

}  // namespace recs::detail
