// What decides the handles that exist and those that come next: the created and spent bits, the
// generations, the kinds, and the kind that owns each word. It all lies in the tables.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/scene/parts/part.h"
#include "recs/detail/storage/history.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

struct slots_part {
    static constexpr table_name owned_tables[] = {
        &table_offsets::created,       &table_offsets::spent,         &table_offsets::pending,
        &table_offsets::generations,   &table_offsets::kinds,         &table_offsets::owners,
        &table_offsets::chunk_history, &table_offsets::region_history};

    // Ends every handle and forgets the kinds.
    static void clear(scene_tables tables) {
        const slots all{tables};
        const placement places{tables};
        for_each_word_with_history(tables, [&](std::size_t w) {
            for_each_bit(places.created()[w] | all.spent()[w], w, [&](std::size_t slot) {
                ++all.generations()[slot];
                add_history(tables, slot / chunk_slots, had_generations);
            });
            places.created()[w] = all.spent()[w] = 0;
            places.set_owner(w, 0);
        });
        std::memset(places.kinds(), 0, sizeof(kind) * kind_limit);
    }

    // A generation must outlive its entity, or an old handle would come back to life.
    static void shrink(scene_tables) {}

    class image;
    struct hasher;
    struct saver;
    class loader;
};

}  // namespace recs::detail
