// Writes a scene in the order of docs/save-format.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <type_traits>

#include "recs/detail/persist/save_format.h"
#include "recs/detail/storage/overwrite.h"

namespace recs::detail {

inline void write_bytes(std::ostream& stream, const void* bytes, std::size_t size) {
    stream.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size));
}

template <class Unsigned>
void write_number(std::ostream& stream, Unsigned value) {
    std::byte bytes[sizeof value];
    write_little(bytes, value);
    write_bytes(stream, bytes, sizeof bytes);
}

inline void write_frame(void* context, const std::byte* frame, std::size_t size, std::uint64_t hash) {
    std::ostream& stream = *static_cast<std::ostream*>(context);
    write_number(stream, static_cast<std::uint32_t>(size));
    write_bytes(stream, frame, size);
    write_number(stream, hash);
}

inline void save_slots(frame_writer& out, scene_tables tables) {
    const slots all{tables};
    const placement places{tables};
    all.settle();
    for (std::uint8_t entry = 0; entry < kind_limit; ++entry) {
        if (places.kinds()[entry].key != 0) {
            out.put(entry);
            out.put(places.kinds()[entry].key);
        }
    }
    out.put(no_more_kinds);
    for_each_word_with_history(tables, [&](std::size_t w) {
        const word reused = reused_slots(tables, w);
        if ((places.created()[w] | all.spent()[w] | places.owners()[w] | reused) != 0) {
            out.put(static_cast<std::uint32_t>(w));
            out.put(places.created()[w]);
            out.put(all.spent()[w]);
            out.put(places.owners()[w]);
            out.put(reused);
            for_each_bit(reused, w, [&](std::size_t slot) { out.put(all.generations()[slot]); });
        }
    });
    out.put(no_more_words);
}

template <class Types>
std::uint32_t count_saved(Types types) {
    std::uint32_t saved = 0;
    for_each_saved(types, [&](auto) { ++saved; });
    return saved;
}

template <class Stored>
void save_heading(frame_writer& out, const Stored& sample) {
    out.put_text(shape<Stored>::recs_names[1]);
    out.put_text(type_describer::describe(sample));
}

// Returns why it failed, or nothing.
template <class Schema>
std::string save_scene(scene_core<Schema> scene, std::ostream& stream) {
    const typename schema<Schema>::components components;
    const typename schema<Schema>::resources resources;
    std::string refusal;
    for_each_saved(resources, [&]<class R>(std::type_identity<R>) {
        size_counter counter;
        encode_stored<nans::kept>(counter, scene.template resource<R>());
        if (counter.deepest > deepest_vectors) {
            refusal = "'" + std::string(shape<R>::recs_names[1]) + "' nests vectors more than " +
                      std::to_string(deepest_vectors) + " deep";
        }
    });
    if (!refusal.empty()) {
        return refusal;
    }
    if (!stream) {
        return "the stream is not open for writing, or has already failed";
    }

    write_bytes(stream, save_magic.data(), save_magic.size());
    write_number(stream, save_version);
    frame_writer out{write_frame, &stream};
    out.put(scene.state().dropped_creates);
    save_slots(out, scene.tables());
    out.put(count_saved(components));
    for_each_saved(components, [&]<class C>(std::type_identity<C>) {
        save_heading(out, scene.template default_value<C>());
        encode_column<nans::kept, C>(out, scene);
    });
    out.put(count_saved(resources));
    for_each_saved(resources, [&]<class R>(std::type_identity<R>) {
        save_heading(out, scene.template resource<R>());
        encode_stored<nans::kept>(out, scene.template resource<R>());
    });
    out.finish();
    return stream.flush() ? "" : "the stream failed while the save was written";
}

}  // namespace recs::detail
