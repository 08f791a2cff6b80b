// The words of every watch's record, as they will be once the loans are settled. A snapshot or a save must
// not settle them itself, since a reference may yet be written back.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/base/buffer.h"
#include "recs/detail/scene/core.h"

namespace recs::detail {

struct watched_word {
    std::size_t watch_number;
    std::size_t w;
    word bits;
};

// In no order, and a word may come more than once.
template <class Schema>
void list_watched_words(scene_core<Schema> scene, buffer<watched_word>& words) {
    const scene_layout& layout = *scene.tables().layout;
    words.clear();
    for (std::uint32_t i = 0; i != layout.watch_count; ++i) {
        record{scene.tables(), i}.for_each_word(
            [&](std::size_t w, word bits) { *words.extend(1) = {i, w, bits}; });
    }
    loans{scene}.for_each_change([&](component_id c, std::size_t slot) {
        for (std::uint32_t i = layout.columns[c].first_watch; i != no_watch;
             i = layout.watches[i].next_of_component) {
            if (layout.watches[i].looks_for == watch::changed) {
                *words.extend(1) = {i, slot / word_bits, bit_of(slot)};
            }
        }
    });
}

// For a restore or a load, once the components are in place.
template <class Schema>
void replace_watched_words(scene_core<Schema> scene, const buffer<watched_word>& words) {
    changes_part<Schema>::clear_watches(scene);
    for (const watched_word& each : words) {
        record{scene.tables(), each.watch_number}.mark(each.w, each.bits);
    }
    loans{scene}.renew();
}

}  // namespace recs::detail
