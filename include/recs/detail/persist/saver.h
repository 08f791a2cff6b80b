// Writes a save's header, and then each state part's sections. docs/save-format.md is the reference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>

#include "recs/detail/persist/save_context.h"
#include "recs/detail/persist/save_format.h"
#include "recs/detail/scene/core.h"

namespace recs::detail {

RECS_NOINLINE inline void write_bytes(std::ostream& stream, const void* bytes, std::size_t size) {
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

template <class Schema, class... Parts>
RECS_NOINLINE void save_scene(save_report& report, scene_core<Schema> scene, std::ostream& stream,
                              list<Parts...>) {
    slots{scene.tables()}.settle();
    (Parts::saver::check(report, scene), ...);
    if (report.refusal.empty() && !stream) {
        report.refusal = "the stream is not open for writing, or has already failed";
    }
    if (!report.refusal.empty()) {
        return;
    }

    write_bytes(stream, save_magic.data(), save_magic.size());
    write_number(stream, save_version);
    section_writer out{write_frame, &stream};
    (Parts::saver::write(out, scene), ...);
    out.write_table();
    out.finish();
    if (!stream.flush()) {
        report.refusal = "the stream failed while the save was written";
    }
}

}  // namespace recs::detail
