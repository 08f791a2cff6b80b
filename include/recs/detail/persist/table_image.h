// A copy of the parts of a scene's tables that were ever touched. It knows no component's type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/buffer.h"
#include "recs/detail/storage/column.h"
#include "recs/detail/storage/overwrite.h"

namespace recs::detail {

class table_image {
public:
    // `saved` has an entry for each component.
    void capture(scene_tables tables, const bool* saved) {
        slots{tables}.settle();
        chunks_.clear();
        presences_.clear();
        generations_.clear();
        runs_.clear();
        data_.clear();
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            kind_keys_[entry] = placement{tables}.kinds()[entry].key;
        }
        for_each_chunk_with_history(tables, [&](std::size_t chunk) { capture_chunk(tables, saved, chunk); });
        for (component_id c = 0; c != tables.layout->components; ++c) {
            const column values{tables, c};
            data_.append(values.default_value(), values.slot_size());
            if (saved[c]) {
                capture_column(tables, c);
            }
        }
    }

    void restore(scene_tables tables) const {
        slots{tables}.settle();
        const block_run* run = runs_.begin();
        const std::byte* bytes = data_.begin();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            restore_column(tables, c, run, bytes);
        }
        for (const chunk_image& image : chunks_) {
            placement{tables}.history()[image.chunk] |= image.history;
        }
        static constexpr chunk_image never_used{};
        const chunk_image* next = chunks_.begin();
        for_each_chunk_with_history(tables, [&](std::size_t chunk) {
            restore_chunk(tables, chunk,
                          next != chunks_.end() && next->chunk == chunk ? *next++ : never_used);
        });
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            placement{tables}.kinds()[entry].key = kind_keys_[entry];
        }
    }

    [[nodiscard]] std::size_t bytes() const {
        return chunks_.size() * sizeof(chunk_image) + presences_.size() * sizeof(presence_image) +
               generations_.size() * sizeof(std::uint32_t) + runs_.size() * sizeof(block_run) + data_.size();
    }

private:
    struct chunk_image {
        std::size_t chunk;
        std::size_t first_presence, last_presence;  // In presences_, by falling component.
        std::size_t first_generation;               // In generations_, if its history had any.
        std::uint8_t history;
        word created[word_bits];
        word spent[word_bits];
        std::uint8_t owners[word_bits];
    };

    struct presence_image {
        component_id component;
        word words[word_bits];
    };

    // Consecutive touched blocks.
    struct block_run {
        component_id component;
        std::size_t first, last;
    };

    // The first untouched block in [first, last), or `last`.
    static std::size_t next_untouched(column values, std::size_t first, std::size_t last) {
        const auto* const found =
            static_cast<const bool*>(std::memchr(values.touched() + first, 0, last - first));
        return found == nullptr ? last : static_cast<std::size_t>(found - values.touched());
    }

    void capture_chunk(scene_tables tables, const bool* saved, std::size_t chunk) {
        const placement places{tables};
        const std::size_t first = chunk * word_bits;
        const std::size_t words = words_in_chunk(tables, chunk);
        chunk_image& image = *chunks_.extend(1);
        image.chunk = chunk;
        image.history = places.history()[chunk];
        std::memcpy(image.created, places.created() + first, words * sizeof(word));
        std::memcpy(image.spent, slots{tables}.spent() + first, words * sizeof(word));
        std::memcpy(image.owners, places.owners() + first, words);
        image.first_presence = presences_.size();
        for_each_type_in_chunk(tables, chunk, 0, tables.layout->components, [&](component_id c) {
            if (saved[c]) {
                presence_image& held = *presences_.extend(1);
                held.component = c;
                std::memcpy(held.words, presence(tables, c).words + first, words * sizeof(word));
            }
        });
        image.last_presence = presences_.size();
        image.first_generation = generations_.size();
        if ((image.history & had_generations) != 0) {
            generations_.append(slots{tables}.generations() + chunk * chunk_slots, words * word_bits);
        }
    }

    void capture_column(scene_tables tables, component_id c) {
        const column values{tables, c};
        const std::size_t end = values.blocks();
        for (std::size_t first = next_touched(tables, values, 0, end); first != end;) {
            const std::size_t last = next_untouched(values, first, end);
            *runs_.extend(1) = {c, first, last};
            data_.append(values.block_data(first), values.bytes_between(first, last));
            first = next_touched(tables, values, last, end);
        }
    }

    // Blocks that were touched only after the capture stay touched, and hold C{} as if they were not.
    static void refresh_between(scene_tables tables, column values, std::size_t first, std::size_t last) {
        for (; (first = next_touched(tables, values, first, last)) != last; ++first) {
            values.fill(first);
        }
    }

    void restore_column(scene_tables tables, component_id c, const block_run*& run,
                        const std::byte*& bytes) const {
        const column values{tables, c};
        if (values.slot_size() == 0) {
            return;
        }
        std::memcpy(values.default_value(), bytes, values.slot_size());
        bytes += values.slot_size();
        std::size_t done = 0;
        for (; run != runs_.end() && run->component == c; done = run++->last) {
            refresh_between(tables, values, done, run->first);
            const std::size_t size = values.bytes_between(run->first, run->last);
            if (next_untouched(values, run->first, run->last) != run->last) {
                pages::commit(values.block_data(run->first), size);
                std::memset(values.touched() + run->first, 1, run->last - run->first);
            }
            std::memcpy(values.block_data(run->first), bytes, size);
            bytes += size;
        }
        refresh_between(tables, values, done, values.blocks());
    }

    // A bit for each of the first `count` items that differ.
    template <class T>
    static word differences(const T* a, const T* b, std::size_t count) {
        word different = 0;
        if (std::memcmp(a, b, count * sizeof(T)) != 0) {
            for (std::size_t i = 0; i < count; ++i) {
                different |= word{a[i] != b[i]} << i;
            }
        }
        return different;
    }

    // Returns the words that changed.
    word restore_presence(scene_tables tables, std::size_t chunk, const chunk_image& image) const {
        const std::size_t words = words_in_chunk(tables, chunk);
        word changed = 0;
        const auto assign = [&](component_id c, const word* wanted) {
            const word different = differences(presence(tables, c).words + chunk * word_bits, wanted, words);
            for_each_bit(different, chunk,
                         [&](std::size_t w) { assign_presence(tables, c, w, wanted[w % word_bits]); });
            changed |= different;
        };
        const auto clear_between = [&](component_id low, component_id high) {
            static constexpr word none[word_bits] = {};
            if (low < high) {
                for_each_type_in_chunk(tables, chunk, low, high, [&](component_id c) { assign(c, none); });
            }
        };
        component_id above = tables.layout->components;
        for (std::size_t i = image.first_presence; i != image.last_presence; ++i) {
            clear_between(presences_[i].component + 1, above);
            above = presences_[i].component;
            assign(above, presences_[i].words);
        }
        clear_between(0, above);
        return changed;
    }

    void restore_chunk(scene_tables tables, std::size_t chunk, const chunk_image& image) const {
        const placement places{tables};
        const std::size_t first = chunk * word_bits;
        const std::size_t words = words_in_chunk(tables, chunk);
        const word changed = restore_presence(tables, chunk, image) |
                             differences(image.created, places.created() + first, words) |
                             differences(image.spent, slots{tables}.spent() + first, words) |
                             differences(image.owners, places.owners() + first, words);
        word held[word_bits] = {};
        if (changed != 0) {
            for_each_type_in_chunk(tables, chunk, 0, tables.layout->components, [&](component_id c) {
                const word* const present = presence(tables, c).words + first;
                for (std::size_t i = 0; i < words; ++i) {
                    held[i] |= present[i];
                }
            });
        }
        for_each_bit(changed, 0, [&](std::size_t i) {
            assign_slots(tables, first + i, {image.created[i], image.spent[i], image.owners[i]}, held[i]);
        });
        std::uint32_t* const generations = slots{tables}.generations() + chunk * chunk_slots;
        const std::size_t size = words * word_bits * sizeof(std::uint32_t);
        if ((image.history & had_generations) != 0) {
            std::memcpy(generations, generations_.data() + image.first_generation, size);
        } else if ((places.history()[chunk] & had_generations) != 0) {
            std::memset(generations, 0, size);
        }
    }

    std::uint64_t kind_keys_[kind_limit] = {};
    buffer<chunk_image> chunks_;
    buffer<presence_image> presences_;
    buffer<std::uint32_t> generations_;
    buffer<block_run> runs_;
    buffer<std::byte> data_;  // For each component its C{}, then its runs.
};

}  // namespace recs::detail
