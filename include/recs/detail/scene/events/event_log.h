// The events of one type, in the order in which readers get them. Each has a rising *number*, and a *place*
// among those that are still kept.
//
// Nothing is sent here directly. A system has an outbox, and so has all other code; each is posted between
// sweeps, so the log never changes under a reader.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "recs/detail/base/buffer.h"
#include "recs/detail/base/object_list.h"

namespace recs::detail {

// All of a log but the events themselves.
struct event_marks {
    // The events of one tick, which end before this number.
    struct tick_end {
        std::uint64_t end;
        std::uint64_t tick;
    };

    std::uint64_t first = 0;    // The number of the first that is kept.
    std::uint64_t settled = 0;  // None before this number has a provisional handle left to rewrite.
    std::uint64_t tick = 0;
    bool grew = false;             // Since the current run began.
    buffer<std::uint32_t> recent;  // The places of those that systems and hooks sent in the last run.
    buffer<tick_end> tick_ends;    // Those from `oldest_end` on cover all that is kept.
    std::size_t oldest_end = 0;
};

struct event_log : event_marks {
    // So many of the latest stay for the inspector, until they expire.
    static constexpr std::size_t shown = 32;

    object_list kept;
    object_list outbox;  // Of hooks and of scene::send().

    [[nodiscard]] std::uint64_t end() const { return first + kept.size(); }
    [[nodiscard]] std::size_t place_of(std::uint64_t number) const {
        return static_cast<std::size_t>(number - first);
    }

    [[nodiscard]] RECS_INLINE entity target_at(std::size_t place) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, kept.data() + place * kept.stride(), sizeof bits);
        return entity::from_bits(bits);
    }

    RECS_INLINE void post(object_list& from, bool is_recent) {
        if (!from.empty()) {
            post_some(from, is_recent);
        }
    }

    // The number before which all have waited longer than `keep` ticks.
    [[nodiscard]] std::uint64_t end_of_expired(std::uint64_t keep) const {
        std::uint64_t expired = first;
        for (std::size_t i = oldest_end; i != tick_ends.size() && tick - tick_ends[i].tick > keep; ++i) {
            expired = tick_ends[i].end;
        }
        return expired;
    }

    void drop_before(std::uint64_t number) {
        if (number <= first) {
            return;
        }
        const std::size_t count = place_of(number);
        kept.drop_first(count);
        first = number;
        std::size_t left = 0;
        for (const std::uint32_t place : recent) {
            if (place >= count) {
                recent[left++] = static_cast<std::uint32_t>(place - count);
            }
        }
        recent.drop(recent.size() - left);
        while (oldest_end != tick_ends.size() && tick_ends[oldest_end].end <= first) {
            ++oldest_end;
        }
        if (2 * oldest_end >= tick_ends.size()) {
            tick_ends.drop_first(std::exchange(oldest_end, 0U));
        }
    }

    template <class Sent>
    RECS_INLINE void rebind() {
        kept.rebind<Sent>();
        outbox.rebind<Sent>();
    }

    void clear() {
        kept.clear();
        outbox.clear();
        recent.clear();
        tick_ends.clear();
        first = settled = oldest_end = 0;
    }

private:
    RECS_NOINLINE void post_some(object_list& from, bool is_recent) {
        const std::size_t before = kept.size();
        const std::size_t count = from.size();
        if (std::uint64_t{before} + count > UINT32_MAX) {
            fail("recs: %s", "more than 2^32 events of one type are waiting to be read");
        }
        tick_ends.reserve_more(1);
        recent.reserve_more(is_recent ? count : 0);
        kept.take_from(from);
        if (tick_ends.size() == oldest_end || tick_ends[tick_ends.size() - 1].tick != tick) {
            tick_ends.extend(1);
        }
        tick_ends[tick_ends.size() - 1] = {end(), tick};
        if (is_recent) {
            std::uint32_t* const places = recent.extend(count);
            for (std::size_t i = 0; i != count; ++i) {
                places[i] = static_cast<std::uint32_t>(before + i);
            }
        }
        grew = true;
    }
};

// How far one reader has got.
struct event_reader {
    std::uint64_t next = 0;
    buffer<std::uint64_t> waiting;  // Earlier numbers, whose targets were provisional when it last ran.

    [[nodiscard]] std::uint64_t first_unread() const { return waiting.empty() ? next : waiting[0]; }
};

}  // namespace recs::detail
