// What one reader gets in one run. For an inbox it is sorted by slot, with a counting sort whose counters are
// only for the slots that have an event:
//
//   record       0 1 0 0 1 1 ...   the slots with an event; a slot's *rank* is how many come before it
//   word_ranks_  the rank of each word's first
//   starts_      by rank, where its events begin in places_
//
// The sort is many short loops, which were measured to be faster than a few that do more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "recs/detail/base/provisional.h"
#include "recs/detail/scene/events/event_log.h"
#include "recs/detail/storage/slots.h"

namespace recs::detail {

class delivery {
public:
    bool is_open = false;  // From take() to the end of the sweep.

    // Uses up the reader's events, apart from those whose target is_pending(target).
    template <class IsPending>
    void take(const event_log& log, event_reader& reader, IsPending is_pending) {
        const std::size_t fresh = log.place_of(reader.next);
        const std::size_t end = log.kept.size();
        places_.clear();
        still_waiting_.clear();
        std::uint32_t* next = places_.extend(reader.waiting.size() + (end - fresh));
        const auto offer = [&](std::size_t place) RECS_INLINE_LAMBDA {
            if (const entity target = log.target_at(place); is_provisional(target) && is_pending(target))
                [[unlikely]] {
                *still_waiting_.extend(1) = log.first + place;
            } else {
                *next++ = static_cast<std::uint32_t>(place);
            }
        };
        for (const std::uint64_t number : reader.waiting) {
            offer(log.place_of(number));
        }
        for (std::size_t place = fresh; place != end; ++place) {
            offer(place);
        }
        places_.drop(still_waiting_.size());
        reader.waiting = still_waiting_;
        reader.next = log.end();
    }

    // Leaves out those whose target is stale, and marks the slots of the others.
    RECS_INLINE void sort_by_slot(scene_tables tables, const event_log& log, record marked) {
        if (places_.empty()) {
            return;
        }
        addressed_.clear();
        addressed* next = addressed_.extend(places_.size());
        const slots all{tables};
        for (const std::uint32_t place : places_) {
            if (const entity target = log.target_at(place); all.is_current(target)) {
                *next++ = {static_cast<std::uint32_t>(all.slot_of(target)), place};
            }
        }
        addressed_.drop(static_cast<std::size_t>(addressed_.end() - next));
        for (const addressed& each : addressed_) {
            marked.mark(each.key / word_bits, bit_of(each.key));
        }
        count_and_scatter(tables, marked);
    }

    [[nodiscard]] RECS_INLINE std::span<const std::uint32_t> all() const {
        return {places_.data(), places_.size()};
    }

    // The slot is marked.
    [[nodiscard]] RECS_INLINE std::span<const std::uint32_t> of_slot(record marked, std::size_t slot) const {
        const std::size_t rank = rank_of(marked.levels().words, slot);
        return {places_.data() + starts_[rank], places_.data() + starts_[rank + 1]};
    }

private:
    struct addressed {
        std::uint32_t key;  // Its slot, and then its rank.
        std::uint32_t place;
    };

    [[nodiscard]] RECS_INLINE std::size_t rank_of(const word* words, std::size_t slot) const {
        return word_ranks_[slot / word_bits] + population(words[slot / word_bits] & ~bits_from(slot));
    }

    RECS_NOINLINE void count_and_scatter(scene_tables tables, record marked) {
        word_ranks_.clear();
        word_ranks_.extend(end_of_held_chunks(tables) * word_bits);
        std::size_t ranks = 0;
        marked.for_each_word([&](std::size_t w, word bits) {
            word_ranks_[w] = static_cast<std::uint32_t>(ranks);
            ranks += population(bits);
        });
        // Counts go two along, so that scattering leaves each start one along from there.
        starts_.clear();
        std::uint32_t* const starts = starts_.extend(ranks + 2);
        std::memset(starts, 0, (ranks + 2) * sizeof *starts);
        const word* const words = marked.levels().words;
        for (addressed& each : addressed_) {
            each.key = static_cast<std::uint32_t>(rank_of(words, each.key));
        }
        for (const addressed& each : addressed_) {
            ++starts[each.key + 2];
        }
        for (std::size_t i = 2; i < ranks + 2; ++i) {
            starts[i] += starts[i - 1];
        }
        std::uint32_t* const sorted = places_.data();
        for (const addressed& each : addressed_) {
            sorted[starts[each.key + 1]++] = each.place;
        }
    }

    buffer<std::uint32_t> places_;
    buffer<std::uint64_t> still_waiting_;
    buffer<addressed> addressed_;
    buffer<std::uint32_t> word_ranks_;
    buffer<std::uint32_t> starts_;
};

}  // namespace recs::detail
