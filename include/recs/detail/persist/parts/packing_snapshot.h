// The order of a packed scene in snapshots and checksums.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/frame_writer.h"
#include "recs/detail/persist/trimmed_arrays.h"
#include "recs/detail/scene/parts/packing.h"

namespace recs::detail {

// It follows the slots' image, which has given the scene the history of each chunk.
class packing_part::image {
public:
    void capture(auto scene) {
        const scene_tables tables = scene.tables();
        chunks_.clear();
        entries_.clear();
        for_each_chunk_with_moves(tables, [&](std::size_t chunk, std::size_t first, std::size_t count) {
            *chunks_.extend(1) = {chunk, entries_.add(order{tables}.by_index() + first, count),
                                  entries_.add(order{tables}.by_slot() + first, count)};
        });
        components_.clear();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            *components_.extend(1) = {tables.packing_of(c), turnover{tables}.recent(c)};
        }
        births_and_deaths_ = tables.births_and_deaths();
        packing_ = scene.state().packing;
    }

    void restore(auto scene) const {
        const scene_tables tables = scene.tables();
        const chunk_copy* next = chunks_.begin();
        for_each_chunk_with_moves(tables, [&](std::size_t chunk, std::size_t first, std::size_t count) {
            const chunk_copy copy = next != chunks_.end() && next->chunk == chunk ? *next++ : chunk_copy{};
            entries_.restore(order{tables}.by_index() + first, count, copy.by_index);
            entries_.restore(order{tables}.by_slot() + first, count, copy.by_slot);
        });
        for (component_id c = 0; c != tables.layout->components; ++c) {
            tables.packing_of(c) = components_[c].packing;
            turnover{tables}.set_recent(c, components_[c].recent);
        }
        tables.births_and_deaths() = births_and_deaths_;
        scene.state().packing.now = {};
        scene.state().packing = packing_;
    }

    [[nodiscard]] std::size_t bytes() const { return chunks_.size() * sizeof(chunk_copy) + entries_.bytes(); }

private:
    struct chunk_copy {
        std::size_t chunk;
        trimmed_array by_index, by_slot;
    };

    struct component_copy {
        component_packing packing;
        flip_count recent;
    };

    // Calls f(chunk, its first slot, how many it has).
    template <class F>
    static void for_each_chunk_with_moves(scene_tables tables, F&& f) {
        for_each_chunk_with_history(tables, [&](std::size_t chunk) {
            if ((chunk_history(tables)[chunk] & had_moves) != 0) {
                f(chunk, chunk * chunk_slots, words_in_chunk(tables, chunk) * word_bits);
            }
        });
    }

    buffer<chunk_copy> chunks_;
    trimmed_arrays<index> entries_;
    buffer<component_copy> components_;
    std::uint64_t births_and_deaths_ = 0;
    packer packing_;
};

// Covers the index in each slot whose generation the slots' hasher covers.
struct packing_part::hasher {
    static void add(frame_writer& out, scene_tables tables) {
        const placement places{tables};
        for (std::size_t w = places.next_occupied(0); w != nowhere; w = places.next_occupied(w + 1)) {
            if (const word used = saved_slots(tables, w); used != 0) {
                raw_writer room{out.take(population(used) * sizeof(index))};
                for_each_bit(used, w, [&](std::size_t slot) { room.put(order{tables}.index_of(slot)); });
            }
        }
    }
};

}  // namespace recs::detail
