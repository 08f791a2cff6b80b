// The events in a snapshot, with how far each reader has got.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/persist/kept_types.h"
#include "recs/detail/scene/parts/events.h"
#include "recs/events.h"

namespace recs::detail {

template <class Schema>
class events_part<Schema>::image {
public:
    void capture(scene_core<Schema> scene) { copy(copies_, scene.state()); }
    void restore(scene_core<Schema> scene) const { copy(scene.state(), copies_); }
    [[nodiscard]] static std::size_t bytes() { return 0; }  // snapshot::bytes() counts only the tables.

private:
    static void copy(event_state<Schema>& to, const event_state<Schema>& from) {
        to.drop_events();
        to.dropped_events = from.dropped_events;
        to.last_group_has_run = from.last_group_has_run;
        for_each_saved<Schema>(typename schema_extras<Schema>::event_types{},
                               [&]<class E>(std::type_identity<E>) {
                                   if constexpr (require_copyable<E>()) {
                                       RECS_TRY {
                                           copy_events<E>(to, from);
                                       }
                                       RECS_CATCH_ALL {
                                           to.drop_events(event_id_of<Schema, E>());
                                           RECS_RETHROW;
                                       }
                                   }
                               });
    }

    template <class E>
    static void copy_events(event_state<Schema>& to, const event_state<Schema>& from) {
        constexpr index event = event_id_of<Schema, E>();
        event_log& log = to.logs[event];
        const event_log& source = from.logs[event];
        log.kept.copy_from<sent<E>>(source.kept);
        log.outbox.copy_from<sent<E>>(source.outbox);
        static_cast<event_marks&>(log) = source;
        for (std::size_t r = 0; r != to.readers.size(); ++r) {
            if (to.reader_rows[r].event == event) {
                to.readers[r] = from.readers[r];
            }
        }
    }

    event_state<Schema> copies_;
};

}  // namespace recs::detail
