// The slots in snapshots and checksums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/buffer.h"
#include "recs/detail/persist/encode.h"
#include "recs/detail/persist/trimmed_arrays.h"
#include "recs/detail/scene/parts/slots.h"

namespace recs::detail {

// Holds the chunks that have a history. Restoring adds their history to the scene's, by which the parts
// after this one find them.
class slots_part::image {
public:
    void capture(scene_tables tables) {
        chunks_.clear();
        words_.clear();
        generations_.clear();
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            kind_keys_[entry] = placement{tables}.kinds()[entry].key;
        }
        for_each_chunk_with_history(tables, [&](std::size_t chunk) { capture_chunk(tables, chunk); });
    }

    RECS_PER_LIBRARY void restore(scene_tables tables) const {
        for (const chunk_copy& copy : chunks_) {
            add_history(tables, copy.chunk, copy.history);
        }
        static constexpr chunk_copy never_used{};
        const chunk_copy* next = chunks_.begin();
        for_each_chunk_with_history(tables, [&](std::size_t chunk) {
            restore_chunk(tables, chunk,
                          next != chunks_.end() && next->chunk == chunk ? *next++ : never_used);
        });
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            placement{tables}.kinds()[entry].key = kind_keys_[entry];
        }
    }

    [[nodiscard]] std::size_t bytes() const {
        return chunks_.size() * sizeof(chunk_copy) + words_.bytes() + generations_.bytes();
    }

private:
    struct chunk_copy {
        std::size_t chunk;
        std::uint8_t history;
        trimmed_array created, spent, generations;
        std::uint8_t owners[word_bits];
    };

    void capture_chunk(scene_tables tables, std::size_t chunk) {
        const slots all{tables};
        const std::size_t first = chunk * word_bits;
        const std::size_t words = words_in_chunk(tables, chunk);
        chunk_copy& copy = *chunks_.extend(1);
        copy.chunk = chunk;
        copy.history = chunk_history(tables)[chunk];
        copy.created = words_.add(all.places().created() + first, words);
        copy.spent = words_.add(all.spent() + first, words);
        std::memcpy(copy.owners, all.places().owners() + first, words);
        const bool any = (copy.history & had_generations) != 0;
        copy.generations =
            generations_.add(all.generations() + chunk * chunk_slots, any ? words * word_bits : 0);
    }

    void restore_chunk(scene_tables tables, std::size_t chunk, const chunk_copy& copy) const {
        const slots all{tables};
        const std::size_t first = chunk * word_bits;
        const std::size_t words = words_in_chunk(tables, chunk);
        words_.restore(all.places().created() + first, words, copy.created);
        words_.restore(all.spent() + first, words, copy.spent);
        for_each_bit(differing(copy.owners, all.places().owners() + first, words), 0,
                     [&](std::size_t i) { all.places().set_owner(first + i, copy.owners[i]); });
        if ((chunk_history(tables)[chunk] & had_generations) != 0) {
            generations_.restore(all.generations() + chunk * chunk_slots, words * word_bits,
                                 copy.generations);
        }
    }

    std::uint64_t kind_keys_[kind_limit] = {};
    buffer<chunk_copy> chunks_;
    trimmed_arrays<word> words_;
    trimmed_arrays<std::uint32_t> generations_;
};

// Covers the live handles.
struct slots_part::hasher {
    template <class Schema>
    static void add(frame_writer& out, scene_core<Schema> scene) {
        add_handles(out, scene.tables(), saved_components<Schema>.data());
    }

    // A slot that only an unsaved component keeps in use is left out, as it is by restore and load.
    static void add_handles(frame_writer& out, scene_tables tables, const bool* saved) {
        const placement places{tables};
        for (std::size_t w = places.next_occupied(0); w != nowhere; w = places.next_occupied(w + 1)) {
            word used = places.created()[w];
            if (places.uncreated()[w] != 0) {
                for_each_type_in_chunk(
                    tables, w / word_bits, 0, tables.layout->components,
                    [&](component_id c) { used |= saved[c] ? presence(tables, c).words[w] : 0; });
            }
            if (used != 0) {
                out.put(static_cast<std::uint32_t>(w));
                out.put(used);
                raw_writer room{out.take(population(used) * sizeof(std::uint32_t))};
                for_each_bit(used, w, [&](std::size_t slot) { room.put(slots{tables}.generations()[slot]); });
            }
        }
        out.put(no_more_words);
    }
};

}  // namespace recs::detail
