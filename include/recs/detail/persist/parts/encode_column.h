// One component of a whole scene as portable bytes, for checksums and saves.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/persist/encode.h"
#include "recs/detail/scene/core.h"

namespace recs::detail {

// Calls f(value) for the slots of one word, whose values begin at `values`. A full word is a plain loop,
// which the compiler can vectorise.
template <class C, class F>
RECS_INLINE void for_each_value(C* values, word bits, F&& f) {
    if (bits == all_bits) {
        for (std::size_t i = 0; i < word_bits; ++i) {
            f(storage_policy::at<C>(values, i));
        }
    } else {
        for_each_bit(bits, 0, [&](std::size_t i) { f(storage_policy::at<C>(values, i)); });
    }
}

// For each word that holds C: its number, its bits, and the present values.
template <nans Nans, class C, class Schema>
void encode_column(frame_writer& out, scene_core<Schema> scene) {
    const C& sample = scene.template default_value<C>();
    const std::size_t size = has_no_field(sample) ? 0 : encoded_size(sample);
    const bit_levels<const word> held = presence(scene.tables(), id_of<Schema, C>());
    for_each_nonzero_word(scene.tables(), held, [&](std::size_t w) {
        const word bits = held.words[w];
        raw_writer room{out.take(sizeof(std::uint32_t) + sizeof bits + size * population(bits))};
        room.put(static_cast<std::uint32_t>(w));
        room.put(bits);
        if (size != 0) {
            for_each_value(&scene.template value<C>(w * word_bits), bits,
                           [&](const C& value) { encode_stored<Nans>(room, value); });
        }
    });
    out.put(no_more_words);
}

}  // namespace recs::detail
