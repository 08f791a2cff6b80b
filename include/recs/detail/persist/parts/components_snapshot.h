// The components in snapshots and checksums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "recs/detail/base/buffer.h"
#include "recs/detail/persist/parts/encode_column.h"
#include "recs/detail/persist/parts/managed_snapshot.h"
#include "recs/detail/persist/trimmed_arrays.h"
#include "recs/detail/scene/parts/components.h"
#include "recs/detail/storage/presence_change.h"

namespace recs::detail {

// Holds the presence bits by chunk, and the ranges of flat columns that have data, absent slots and all.
// A component that is `saved = false` is restored as absent.
class components_part::image {
public:
    template <class Schema>
    void capture(scene_core<Schema> scene) {
        capture(scene.tables(), saved_components<Schema>.data());
        managed_.capture(scene);
    }

    template <class Schema>
    void stage(staged_values& staged, scene_core<Schema> scene) const {
        managed_.stage(staged, scene);
    }

    void restore(scene_tables tables) const {
        const copied_range* ranges = ranges_.begin();
        const std::byte* values = values_.begin();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            if (tables.row(c).policy.has_bytes()) {
                restore_column(tables, c, ranges, values);
            }
        }
        const copied_presence* next = presence_.begin();
        for_each_chunk_with_history(tables,
                                    [&](std::size_t chunk) { restore_presence(tables, chunk, next); });
    }

    [[nodiscard]] std::size_t bytes() const {
        return presence_.size() * sizeof(copied_presence) + words_.bytes() +
               ranges_.size() * sizeof(copied_range) + values_.size() + managed_.bytes();
    }

private:
    struct copied_presence {
        std::uint32_t chunk;
        component_id component;
        trimmed_array words;
    };

    struct copied_range {
        component_id component;
        slot_range range;
    };

    // `saved` has an entry for each component.
    void capture(scene_tables tables, const bool* saved) {
        presence_.clear();
        words_.clear();
        ranges_.clear();
        values_.clear();
        for_each_chunk_with_history(tables, [&](std::size_t chunk) {
            for_each_type_in_chunk(tables, chunk, 0, tables.layout->components, [&](component_id c) {
                if (saved[c]) {
                    const word* const present = presence(tables, c).words + chunk * word_bits;
                    *presence_.extend(1) = {static_cast<std::uint32_t>(chunk), c,
                                            words_.add(present, words_in_chunk(tables, chunk))};
                }
            });
        });
        for (component_id c = 0; c != tables.layout->components; ++c) {
            if (tables.row(c).policy.has_bytes()) {
                capture_column(tables, c, saved[c]);
            }
        }
    }

    // C{} is evaluated once for each scene, so another scene's may differ.
    void capture_column(scene_tables tables, component_id c, bool saved) {
        const column source{tables, c};
        source.policy().copy(values_.extend(source.policy().size()), source.default_value());
        if (saved) {
            source.for_each_range_with_data([&](slot_range range) {
                *ranges_.extend(1) = {c, range};
                source.copy_out(range, values_.extend(range.size() * source.policy().size()));
            });
        }
    }

    // Blocks that were touched only after the capture stay touched, and hold C{} as if they were not.
    void restore_column(scene_tables tables, component_id c, const copied_range*& ranges,
                        const std::byte*& values) const {
        const column target{tables, c};
        const copied_range* const first = ranges;
        while (ranges != ranges_.end() && ranges->component == c) {
            ++ranges;
        }
        if (target.policy().have_same_bytes(target.default_value(), values)) {
            put_defaults_outside(target, first, ranges);
        } else {
            target.policy().copy(target.default_value(), values);
            target.put_defaults();
        }
        values += target.policy().size();
        for (const copied_range* copied = first; copied != ranges; ++copied) {
            target.copy_in(copied->range, values);
            values += copied->range.size() * target.policy().size();
        }
    }

    static void put_defaults_outside(const column& target, const copied_range* next,
                                     const copied_range* end) {
        target.for_each_range_with_data([&](slot_range left) {
            while (left.first < left.last) {
                if (next == end || next->range.first >= left.last) {
                    target.put_defaults(left);
                    return;
                }
                if (left.first < next->range.first) {
                    target.put_defaults({left.first, next->range.first});
                }
                left.first = left.first < next->range.last ? next->range.last : left.first;
                next += next->range.last <= left.last ? 1 : 0;
            }
        });
    }

    void restore_presence(scene_tables tables, std::size_t chunk, const copied_presence*& next) const {
        const auto assign = [&](component_id c, trimmed_array copy) {
            word wanted[word_bits] = {};
            words_.restore(wanted, word_bits, copy);
            const word* const present = presence(tables, c).words + chunk * word_bits;
            for_each_bit(differing(present, wanted, words_in_chunk(tables, chunk)), chunk,
                         [&](std::size_t w) { assign_presence(tables, c, w, wanted[w % word_bits]); });
        };
        const auto clear_between = [&](component_id low, component_id high) {
            if (low < high) {
                for_each_type_in_chunk(tables, chunk, low, high, [&](component_id c) { assign(c, {}); });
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
    trimmed_arrays<word> words_;
    buffer<copied_range> ranges_;  // By rising component, then slot.
    buffer<std::byte> values_;     // For each component its C{}, then its ranges.
    managed_image managed_;
};

// Covers presence, and the fields of the values that are present.
struct components_part::hasher {
    template <class Schema>
    static void add(frame_writer& out, scene_core<Schema> scene) {
        for_each_saved<Schema>(typename schema<Schema>::components{},
                               [&]<class C>(std::type_identity<C>) { hash_column<C>(out, scene); });
    }
};

}  // namespace recs::detail
