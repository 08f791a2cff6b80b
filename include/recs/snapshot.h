// Rollback: copies of a scene's whole state, and a checksum of it. See docs/rollback-and-saves.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "recs/detail/persist/encode.h"
#include "recs/detail/persist/resource_copies.h"
#include "recs/detail/persist/table_image.h"
#include "recs/scene.h"

namespace recs {
namespace detail {

inline void copy_queue(command_queue& to, const command_queue& from) {
    to.clear();
    to.append(from.data(), from.size());
}

// A slot that only an unsaved component keeps in use is left out, as it is by restore and load.
inline void encode_handles(frame_writer& out, scene_tables tables, const bool* saved) {
    slots{tables}.settle();
    const placement places{tables};
    for (std::size_t w = places.next_occupied(0); w != nowhere; w = places.next_occupied(w + 1)) {
        word used = places.created()[w];
        if (places.implicit()[w] != 0) {
            for_each_type_in_chunk(tables, w / word_bits, 0, tables.layout->components, [&](component_id c) {
                used |= saved[c] ? presence(tables, c).words[w] : 0;
            });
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

}  // namespace detail

// Everything about a scene that can influence a later tick. Movable, and small enough for the stack.
template <class Schema>
class snapshot {
public:
    // Reuses the memory of earlier captures.
    void capture(const scene<Schema>& source) {
        const detail::scene_core<Schema> core = detail::core_of(source);
        // Held aside, so that an exception leaves the snapshot empty and not half written.
        std::unique_ptr<image> taken = image_ ? std::move(image_) : std::make_unique<image>();
        taken->tables.capture(core.tables(), detail::saved_components<Schema>.data());
        copy_state(*taken, core.state());
        image_ = std::move(taken);
    }

    // The target may be any scene of the schema. No hook fires.
    void restore(scene<Schema>& target) const {
        const detail::scene_core<Schema> core = detail::core_of(target);
        core.check_idle("restore");
        if (empty()) {
            detail::fail("recs: restore(): %s", "the snapshot has captured nothing");
        }
        image_->tables.restore(core.tables());
        copy_state(core.state(), *image_);
    }

    [[nodiscard]] bool empty() const { return image_ == nullptr; }

    // Of the tables and component data, without the resources and queued commands.
    [[nodiscard]] std::size_t bytes() const { return empty() ? 0 : image_->tables.bytes(); }

private:
    struct image {
        detail::table_image tables;
        std::uint64_t dropped_creates = 0;
        detail::command_queue deferred;
        detail::command_queue queues[detail::schema<Schema>::system_count + 1];
        detail::resource_copies<typename detail::schema<Schema>::resources> resources;
    };

    template <class To, class From>
    static void copy_state(To& to, const From& from) {
        to.dropped_creates = from.dropped_creates;
        detail::copy_queue(to.deferred, from.deferred);
        if constexpr (detail::schema<Schema>::queues_commands) {
            for (std::size_t i = 0; i != detail::schema<Schema>::system_count; ++i) {
                detail::copy_queue(to.queues[i], from.queues[i]);
            }
        }
        detail::for_each_saved(
            typename detail::schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
                // A copied pointer would not bring back what it points to, so the rules of saves hold here
                // too.
                detail::require_portable<R>();
                detail::resource_in<R>(to.resources) = detail::resource_in<R>(from.resources);
            });
    }

    std::unique_ptr<image> image_;
};

// Over the live handles, presence, the fields of present components, and the resources.
template <class Schema>
[[nodiscard]] std::uint64_t checksum(const scene<Schema>& source) {
    using detail::nans;
    const detail::scene_core<Schema> core = detail::core_of(source);
    detail::frame_writer out;
    detail::encode_handles(out, core.tables(), detail::saved_components<Schema>.data());
    detail::for_each_saved(
        typename detail::schema<Schema>::components{},
        [&]<class C>(std::type_identity<C>) { detail::encode_column<nans::unified, C>(out, core); });
    detail::for_each_saved(typename detail::schema<Schema>::resources{}, [&]<class R>(std::type_identity<R>) {
        detail::encode_stored<nans::unified>(out, core.template resource<R>());
    });
    return out.finish();
}

}  // namespace recs
