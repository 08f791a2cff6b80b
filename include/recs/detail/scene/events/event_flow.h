// What happens to events as a tick goes by: they are posted, delivered, and dropped once they have been read
// or have waited too long.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "recs/detail/scene/core.h"

namespace recs::detail {

// A schema without events has nothing to do.
template <class Schema, bool = has_events<Schema>>
struct event_flow {
    RECS_INLINE explicit event_flow(scene_core<Schema>) {}

    static RECS_INLINE void begin_run() {}
    static RECS_INLINE void begin_groups() {}
    static RECS_INLINE void post_outboxes(bool) {}
    static RECS_INLINE void end_last_group() {}
    static RECS_INLINE void end_tick() {}
    static RECS_INLINE void abandon_tick() {}
};

template <class Schema>
class event_flow<Schema, true> {
public:
    RECS_INLINE explicit event_flow(scene_core<Schema> scene) : scene_{scene}, state_{scene.state()} {}

    void begin_run() const {
        std::array<std::uint64_t, events> needed{};
        for (std::size_t event = 0; event != events; ++event) {
            const event_log& log = state_.logs[event];
            needed[event] = log.kept.size() > event_log::shown ? log.end() - event_log::shown : log.first;
        }
        for (std::size_t r = 0; r != rows.size(); ++r) {
            const std::uint64_t unread = state_.readers[r].first_unread();
            needed[rows[r].event] = unread < needed[rows[r].event] ? unread : needed[rows[r].event];
        }
        for (std::size_t event = 0; event != events; ++event) {
            event_log& log = state_.logs[event];
            log.recent.clear();
            log.grew = false;
            log.drop_before(needed[event]);
            log.kept.rewind();
        }
        post_outboxes(false);
    }

    // After the commands that begin a run.
    void begin_groups() const {
        post_outboxes(true);
        if (!scene_.state().has_provisionals()) {
            for (event_log& log : state_.logs) {
                log.settled = log.end();
            }
        }
    }

    void post_outboxes(bool are_recent) const {
        for (event_log& log : state_.logs) {
            log.post(log.outbox, are_recent);
        }
    }

    // A paused game runs it again and again with no end_tick(), and what it sends must not pile up. Other
    // types do not age, or a peer that draws while it waits would lose what one that does not draw keeps.
    void end_last_group() const {
        if (std::exchange(state_.last_group_has_run, true)) {
            for (std::size_t event = 0; event != events; ++event) {
                state_.logs[event].grew ? age(event) : void();
            }
        }
    }

    void end_tick() const {
        state_.last_group_has_run = false;
        for (std::size_t event = 0; event != events; ++event) {
            age(event);
        }
    }

    void abandon_tick() const {
        for (std::size_t r = 0; r != rows.size(); ++r) {
            close(r);
        }
        end_tick();
    }

    // Takes the reader's events for a sweep, once. A system that is skipped needs them in no order.
    template <index Reader>
    RECS_NOINLINE void open(bool will_run) const {
        delivery& own = state_.deliveries[Reader];
        if (std::exchange(own.is_open, true)) {
            return;
        }
        event_log& log = state_.logs[rows[Reader].event];
        log.post(log.outbox, true);
        own.take(log, state_.readers[Reader], typename commands_part<Schema>::pending_test{scene_.state()});
        if (rows[Reader].is_inbox && will_run) {
            own.sort_by_slot(scene_.tables(), log, record::of_reader(scene_.tables(), Reader));
        }
    }

    RECS_INLINE void close(std::size_t reader) const {
        state_.deliveries[reader].is_open = false;
        if (rows[reader].is_inbox) {
            record::of_reader(scene_.tables(), reader).clear();
        }
    }

private:
    static constexpr std::size_t events = schema_extras<Schema>::event_types::size;
    RECS_PER_LIBRARY static constexpr std::span<const reader_row> rows = schema_extras<Schema>::readers;

    void age(std::size_t event) const {
        event_log& log = state_.logs[event];
        ++log.tick;
        const std::uint64_t expired = log.end_of_expired(schema<Schema>::ticks_kept[event]);
        if (expired != log.first) {
            state_.dropped_events += skip_before(event, expired);
            // scene::events() still shows the last run's, though no reader will get them.
            const std::uint64_t first_recent = log.recent.empty() ? expired : log.first + log.recent[0];
            log.drop_before(first_recent < expired ? first_recent : expired);
        }
    }

    // Moves the event's readers on to that number, and says how many events at least one of them misses.
    [[nodiscard]] std::uint64_t skip_before(std::size_t event, std::uint64_t expired) const {
        const auto for_each_reader = [&](auto f) {
            for (std::size_t r = 0; r != rows.size(); ++r) {
                rows[r].event == event ? f(r, state_.readers[r]) : void();
            }
        };
        std::uint64_t all_from = expired;
        for_each_reader([&](std::size_t, const event_reader& each) {
            all_from = each.next < all_from ? each.next : all_from;
        });
        // Before that, only the waiting ones are missed. Their lists are merged, so that each counts once.
        std::uint64_t missed = expired - all_from;
        std::array<std::size_t, rows.size()> passed{};
        for (std::uint64_t lowest = 0; lowest != expired; missed += lowest < all_from ? 1 : 0) {
            lowest = expired;
            const auto head = [&](std::size_t r, const event_reader& each) {
                return passed[r] != each.waiting.size() ? each.waiting[passed[r]] : expired;
            };
            for_each_reader([&](std::size_t r, const event_reader& each) {
                lowest = head(r, each) < lowest ? head(r, each) : lowest;
            });
            for_each_reader([&](std::size_t r, const event_reader& each) {
                passed[r] += lowest != expired && head(r, each) == lowest ? 1U : 0U;
            });
        }
        for_each_reader([&](std::size_t r, event_reader& each) {
            each.waiting.drop_first(passed[r]);
            each.next = each.next < expired ? expired : each.next;
        });
        return missed;
    }

    scene_core<Schema> scene_;
    events_part<Schema>& state_;
};

}  // namespace recs::detail
