// The events of one type, each of which knows who has yet to read it.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/random/description.h"
#include "runtime/random/stirrer.h"
#include "runtime/random/tally.h"

namespace reference {

struct letter {
    recs::entity target;
    std::uint32_t value = 0;
    recs::entity link;
    bool sent_in_run = false;
    std::uint32_t unread_by = 0;  // A bit for each system.
    std::uint32_t age = 0;

    friend bool operator==(const letter& a, const letter& b) {
        return comparable(a.target) == comparable(b.target) && a.value == b.value &&
               comparable(a.link) == comparable(b.link);
    }
};

struct mail {
    std::uint32_t keep = 0;
    std::uint32_t readers = 0;   // A bit for each system.
    std::vector<letter> outbox;  // Of hooks and scene.send().
    std::vector<letter> posted;
    std::vector<letter> recent;
    bool grew = false;

    void post(std::vector<letter>& letters) {
        for (letter& one : std::exchange(letters, {})) {
            one.unread_by = readers;
            posted.push_back(one);
            one.sent_in_run ? recent.push_back(one) : void();
            grew = true;
        }
    }

    // Every provisional handle here is still queued.
    std::vector<letter> take(id reader) {
        post(outbox);
        const std::uint32_t bit = 1U << reader;
        std::vector<letter> taken;
        for (letter& one : posted) {
            if ((one.unread_by & bit) != 0 && is_provisional(one.target)) {
                note(seen::waiting_event);
            } else if ((one.unread_by & bit) != 0) {
                one.unread_by &= ~bit;
                taken.push_back(one);
            }
        }
        return taken;
    }

    // Returns how many were dropped unread.
    std::uint64_t age() {
        std::uint64_t missed = 0;
        for (letter& one : std::exchange(posted, {})) {
            if (++one.age <= keep) {
                posted.push_back(one);
            } else if (one.unread_by != 0) {
                ++missed;
                note(seen::dropped_event);
            }
        }
        return missed;
    }
};

}  // namespace reference
