// One component of a whole scene as portable bytes, for checksums and saves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "recs/detail/persist/encode.h"
#include "recs/detail/persist/present_words.h"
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
        for (; bits != 0; bits &= bits - 1) {
            f(storage_policy::at<C>(values, lowest(bits)));
        }
    }
}

// Where the room for a word's values is not known beforehand, or would be large.
template <purpose For, class Writer, class C>
RECS_NOINLINE void encode_each(Writer& out, C* values, word bits) {
    for (; bits != 0; bits &= bits - 1) {
        encode_stored<For>(out, storage_policy::at<C>(values, lowest(bits)));
    }
}

// For each word that holds C, heads.add(w, bits) and then the present values.
template <purpose For, class C, class Schema, class Heads>
RECS_NOINLINE void encode_column(frame_writer& out, scene_core<Schema> scene, Heads& heads) {
    constexpr bool by_word = is_small_value<C> && !managed<C>;
    [[maybe_unused]] std::size_t size = 0;
    if constexpr (by_word) {
        size = direct_size<For>(scene.template default_value<C>());
    }
    for (present_words held{scene.tables(), id_of<Schema, C>()}; held.next();) {
        const std::size_t w = held.number();
        const word bits = held.bits();
        heads.add(w, bits);
        C* const values = std::addressof(scene.template value<C>(w * word_bits));
        if (!has_saved_values(storage_policy::at<C>(values, lowest(bits)))) {
            continue;
        }
        if constexpr (by_word) {
            if (size != 0) {
                raw_writer room{out.take(size * population(bits))};
                for_each_value(values, bits, [&](const C& value) { encode_stored<For>(room, value); });
                continue;
            }
        }
        encode_each<For>(out, values, bits);
    }
}

struct hashed_word_heads {
    frame_writer& out;

    RECS_INLINE void add(std::size_t w, word bits) const {
        std::byte* const room = out.take(sizeof(std::uint32_t) + sizeof bits);
        write_little(room, static_cast<std::uint32_t>(w));
        write_little(room + sizeof(std::uint32_t), bits);
    }
};

template <class C, class Schema>
void hash_column(frame_writer& out, scene_core<Schema> scene) {
    const hashed_word_heads heads{out};
    encode_column<purpose::checksum, C>(out, scene, heads);
    out.put(no_more_words);
}

}  // namespace recs::detail
