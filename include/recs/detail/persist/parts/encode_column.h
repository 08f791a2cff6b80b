// One component of a whole scene as portable bytes, for checksums and saves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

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

// Where the room for a word's values is not known beforehand, or would be large.
template <purpose For, class C>
RECS_NOINLINE void encode_each(frame_writer& out, C* values, word bits) {
    for_each_bit(bits, 0, [&](std::size_t i) { encode_stored<For>(out, storage_policy::at<C>(values, i)); });
}

// For each word that holds C, begin_word(w, bits) and then the present values.
template <purpose For, class C, class Schema, class F>
void encode_column(frame_writer& out, scene_core<Schema> scene, F&& begin_word) {
    constexpr bool by_word = is_small_value<C> && !managed<C>;
    [[maybe_unused]] std::size_t size = 0;
    if constexpr (by_word) {
        size = direct_size<For>(scene.template default_value<C>());
    }
    const bit_levels<const word> held = presence(scene.tables(), id_of<Schema, C>());
    for_each_nonzero_word(scene.tables(), held, [&](std::size_t w) {
        const word bits = held.words[w];
        begin_word(w, bits);
        C* const values = std::addressof(scene.template value<C>(w * word_bits));
        if (!has_saved_values(storage_policy::at<C>(values, lowest(bits)))) {
            return;
        }
        if constexpr (by_word) {
            if (size != 0) {
                raw_writer room{out.take(size * population(bits))};
                for_each_value(values, bits, [&](const C& value) { encode_stored<For>(room, value); });
                return;
            }
        }
        encode_each<For>(out, values, bits);
    });
}

template <class C, class Schema>
void hash_column(frame_writer& out, scene_core<Schema> scene) {
    encode_column<purpose::checksum, C>(out, scene, [&](std::size_t w, word bits) {
        out.put(static_cast<std::uint32_t>(w));
        out.put(bits);
    });
    out.put(no_more_words);
}

}  // namespace recs::detail
