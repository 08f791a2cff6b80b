// The components in snapshots and checksums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "recs/detail/base/buffer.h"
#include "recs/detail/persist/parts/encode_column.h"
#include "recs/detail/scene/parts/components.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

// Holds the presence bits by chunk, and the touched blocks of each column, absent slots and all.
// A component that is `saved = false` is restored as absent.
class components_part::image {
public:
    template <class Schema>
    void capture(scene_core<Schema> scene) {
        capture(scene.tables(), saved_components<Schema>.data());
    }

    void restore(scene_tables tables) const {
        const copied_blocks* blocks = blocks_.begin();
        const std::byte* values = values_.begin();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            restore_column(tables, c, blocks, values);
        }
        const copied_presence* next = presence_.begin();
        for_each_chunk_with_history(tables,
                                    [&](std::size_t chunk) { restore_presence(tables, chunk, next); });
    }

    [[nodiscard]] std::size_t bytes() const {
        return presence_.size() * sizeof(copied_presence) + blocks_.size() * sizeof(copied_blocks) +
               values_.size();
    }

private:
    struct copied_presence {
        std::uint32_t chunk;
        component_id component;
        word words[word_bits];
    };

    struct copied_blocks {
        component_id component;
        block_range range;
    };

    // `saved` has an entry for each component.
    void capture(scene_tables tables, const bool* saved) {
        presence_.clear();
        blocks_.clear();
        values_.clear();
        for_each_chunk_with_history(tables, [&](std::size_t chunk) {
            for_each_type_in_chunk(tables, chunk, 0, tables.layout->components, [&](component_id c) {
                if (saved[c]) {
                    capture_presence(tables, chunk, c);
                }
            });
        });
        for (component_id c = 0; c != tables.layout->components; ++c) {
            if (!tables.row(c).policy.is_tag()) {
                capture_column(tables, c, saved[c]);
            }
        }
    }

    void capture_presence(scene_tables tables, std::size_t chunk, component_id c) {
        copied_presence& copy = *presence_.extend(1);
        copy.chunk = static_cast<std::uint32_t>(chunk);
        copy.component = c;
        std::memcpy(copy.words, presence(tables, c).words + chunk * word_bits,
                    words_in_chunk(tables, chunk) * sizeof(word));
    }

    // C{} is evaluated once for each scene, so another scene's may differ.
    void capture_column(scene_tables tables, component_id c, bool saved) {
        const column source{tables, c};
        source.policy().copy(values_.extend(source.policy().size()), source.default_value());
        for (block_range run{}; saved && (run = source.next_touched_run(run.last)).first != run.last;) {
            *blocks_.extend(1) = {c, run};
            source.copy_out(run, values_.extend(source.bytes_in(run)));
        }
    }

    // Blocks that were touched only after the capture stay touched, and hold C{} as if they were not.
    void restore_column(scene_tables tables, component_id c, const copied_blocks*& blocks,
                        const std::byte*& values) const {
        const column target{tables, c};
        if (target.policy().is_tag()) {
            return;
        }
        target.policy().copy(target.default_value(), values);
        values += target.policy().size();
        std::size_t done = 0;
        for (; blocks != blocks_.end() && blocks->component == c; done = blocks++->range.last) {
            target.put_defaults({done, blocks->range.first});
            target.copy_in(blocks->range, values);
            values += target.bytes_in(blocks->range);
        }
        target.put_defaults({done, target.blocks()});
    }

    void restore_presence(scene_tables tables, std::size_t chunk, const copied_presence*& next) const {
        const auto assign = [&](component_id c, const word* wanted) {
            const word* const present = presence(tables, c).words + chunk * word_bits;
            for_each_bit(differing(present, wanted, words_in_chunk(tables, chunk)), chunk,
                         [&](std::size_t w) { assign_presence(tables, c, w, wanted[w % word_bits]); });
        };
        const auto clear_between = [&](component_id low, component_id high) {
            static constexpr word none[word_bits] = {};
            if (low < high) {
                for_each_type_in_chunk(tables, chunk, low, high, [&](component_id c) { assign(c, none); });
            }
        };
        component_id above = tables.layout->components;
        for (; next != presence_.end() && next->chunk == chunk; ++next) {
            clear_between(next->component + 1, above);
            above = next->component;
            assign(above, next->words);
        }
        clear_between(0, above);
    }

    buffer<copied_presence> presence_;  // By rising chunk, then falling component.
    buffer<copied_blocks> blocks_;      // By rising component, then block.
    buffer<std::byte> values_;          // For each component its C{}, then its blocks.
};

// Covers presence, and the fields of the values that are present.
struct components_part::hasher {
    template <class Schema>
    static void add(frame_writer& out, scene_core<Schema> scene) {
        for_each_saved(typename schema<Schema>::components{},
                       [&]<class C>(std::type_identity<C>) { encode_column<nans::unified, C>(out, scene); });
    }
};

}  // namespace recs::detail
