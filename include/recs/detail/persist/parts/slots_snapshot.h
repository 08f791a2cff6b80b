// The slots in snapshots and checksums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/buffer.h"
#include "recs/detail/persist/encode.h"
#include "recs/detail/scene/parts/slots.h"

namespace recs::detail {

// Holds the chunks that have a history. Restoring adds their history to the scene's, by which the parts
// after this one find them.
class slots_part::image {
public:
    void capture(scene_tables tables) {
        chunks_.clear();
        generations_.clear();
        for (std::size_t entry = 0; entry < kind_limit; ++entry) {
            kind_keys_[entry] = placement{tables}.kinds()[entry].key;
        }
        for_each_chunk_with_history(tables, [&](std::size_t chunk) { capture_chunk(tables, chunk); });
    }

    void restore(scene_tables tables) const {
        for (const chunk_copy& copy : chunks_) {
            chunk_history(tables)[copy.chunk] |= copy.history;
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
        return chunks_.size() * sizeof(chunk_copy) + generations_.size() * sizeof(std::uint32_t);
    }

private:
    struct chunk_copy {
        std::size_t chunk;
        std::size_t first_generation;  // In generations_, if its history had any.
        std::uint8_t history;
        word created[word_bits];
        word spent[word_bits];
        std::uint8_t owners[word_bits];
    };

    void capture_chunk(scene_tables tables, std::size_t chunk) {
        const slots all{tables};
        const std::size_t first = chunk * word_bits;
        const std::size_t words = words_in_chunk(tables, chunk);
        chunk_copy& copy = *chunks_.extend(1);
        copy.chunk = chunk;
        copy.history = chunk_history(tables)[chunk];
        std::memcpy(copy.created, all.places().created() + first, words * sizeof(word));
        std::memcpy(copy.spent, all.spent() + first, words * sizeof(word));
        std::memcpy(copy.owners, all.places().owners() + first, words);
        copy.first_generation = generations_.size();
        if ((copy.history & had_generations) != 0) {
            generations_.append(all.generations() + chunk * chunk_slots, words * word_bits);
        }
    }

    // Looks first, so that a table which is all zero keeps taking no memory.
    static void restore_words(word* to, const word* from, std::size_t count) {
        if (std::memcmp(to, from, count * sizeof(word)) != 0) {
            std::memcpy(to, from, count * sizeof(word));
        }
    }

    void restore_chunk(scene_tables tables, std::size_t chunk, const chunk_copy& copy) const {
        const slots all{tables};
        const std::size_t first = chunk * word_bits;
        const std::size_t words = words_in_chunk(tables, chunk);
        restore_words(all.places().created() + first, copy.created, words);
        restore_words(all.spent() + first, copy.spent, words);
        for_each_bit(differing(copy.owners, all.places().owners() + first, words), 0,
                     [&](std::size_t i) { all.places().set_owner(first + i, copy.owners[i]); });
        std::uint32_t* const generations = all.generations() + chunk * chunk_slots;
        const std::size_t size = words * word_bits * sizeof(std::uint32_t);
        if ((copy.history & had_generations) != 0) {
            std::memcpy(generations, generations_.data() + copy.first_generation, size);
        } else if ((chunk_history(tables)[chunk] & had_generations) != 0) {
            std::memset(generations, 0, size);
        }
    }

    std::uint64_t kind_keys_[kind_limit] = {};
    buffer<chunk_copy> chunks_;
    buffer<std::uint32_t> generations_;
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
