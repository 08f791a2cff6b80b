// The events that are kept, and how far each reader has got.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "recs/detail/scene/events/delivery.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/lookup.h"

namespace recs::detail {

// Defined in recs/events.h.
template <class E>
struct sent;

struct no_events_part : derived_part<no_events_part> {
    static constexpr std::uint64_t dropped_events = 0;

    static void rebuild(scene_tables) {}
    static void shrink(scene_tables) {}
    static void rebind_events() {}
};

template <class Schema>
struct event_state {
    RECS_PER_LIBRARY static constexpr std::span<const reader_row> reader_rows =
        schema_extras<Schema>::readers;

    std::array<event_log, schema_extras<Schema>::event_types::size> logs;
    std::array<event_reader, reader_rows.size()> readers;
    std::uint64_t dropped_events = 0;
    bool last_group_has_run = false;  // Since the last tick ended.

    ~event_state() { rebind_events(); }

    // Must precede moving or destroying events that an earlier call left, perhaps from another library.
    void rebind_events() { rebind_each(typename schema_extras<Schema>::event_types{}); }

    template <class E>
    [[nodiscard]] RECS_INLINE event_log& log_of() {
        return logs[event_id_of<Schema, E>()];
    }

    // Of one type, without counting them.
    void drop_events(std::size_t event) {
        logs[event].clear();
        for (std::size_t r = 0; r != readers.size(); ++r) {
            if (reader_rows[r].event == event) {
                readers[r].next = logs[event].end();
                readers[r].waiting.clear();
            }
        }
    }

    void drop_events() {
        rebind_events();
        for (std::size_t event = 0; event != logs.size(); ++event) {
            drop_events(event);
        }
    }

private:
    template <class... Es>
    void rebind_each(list<Es...>) {
        in_order{(log_of<Es>().template rebind<sent<Es>>(), 0)...};
    }
};

template <class Schema>
struct events_part : event_state<Schema> {
    // By reader. No result depends on what they hold between sweeps.
    std::array<delivery, schema_extras<Schema>::readers.size()> deliveries;

    void clear(scene_tables) {
        this->drop_events();
        this->dropped_events = 0;
        this->last_group_has_run = false;
    }

    // They keep their room, so that a steady tick allocates nothing.
    static void shrink(scene_tables) {}

    class image;
    using hasher = not_hashed;  // So that a peer which draws agrees with one that does not.
    struct saver;
    class loader;
};

}  // namespace recs::detail
