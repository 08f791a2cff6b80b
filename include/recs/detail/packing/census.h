// How many entities each kind has, and which runs it already has nearly to itself.
//
// It is taken over several ticks while the scene goes on changing, so it is only ever about right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/packing/kind_finder.h"

namespace recs::detail {

class census {
public:
    // The kinds past this many count as one. They lose their gaps, but are not told apart.
    static constexpr std::size_t most_kinds = 1024;
    // Their entry, which is always there.
    static constexpr std::size_t other_kinds = 0;

    struct kind_count {
        std::uint64_t key;
        index entities;
    };

    struct led_run {
        index run;
        std::uint16_t kind;
        std::uint16_t lead;  // It has at least this many entities there.
        std::uint16_t span;  // No entity lies this many slots into the run, or further.
    };

    buffer<kind_count> kinds;  // In the order in which they were met.
    buffer<led_run> runs;      // Rising.

    void clear() {
        runs.clear();
        kinds.clear();
        *kinds.extend(1) = {};
        entries_.clear();
        std::memset(entries_.extend(hash_size), 0, hash_size * sizeof(std::uint16_t));
    }

    [[nodiscard]] RECS_INLINE std::size_t find(std::uint64_t key) const { return entry_for(key); }

    std::size_t find_or_add(std::uint64_t key) {
        std::uint16_t& entry = entry_for(key);
        if (entry == other_kinds && kinds.size() <= most_kinds) {
            *kinds.extend(1) = {key, 0};
            entry = static_cast<std::uint16_t>(kinds.size() - 1);
        }
        return entry;
    }

    // Returns how many entities the run has.
    std::size_t count_run(scene_tables tables, kind_finder& finder, std::size_t run) {
        const std::size_t first = run * tables.layout->run_words;
        std::size_t total = 0;
        std::size_t span = 0;
        // A majority vote. The lead ends no higher than the leader's count, and no lower than that count
        // minus all the others.
        std::size_t leader = other_kinds;
        std::size_t lead = 0;
        for (std::size_t w = first; w < first + tables.layout->run_words && w < tables.layout->words; ++w) {
            if (const word slots = saved_slots(tables, w); slots != 0) {
                span = (w - first) * word_bits + highest(slots) + 1;
                finder.split(tables, w, slots, [&](std::uint64_t key, word alike) {
                    const std::size_t kind = find_or_add(key);
                    const std::size_t count = population(alike);
                    kinds[kind].entities += static_cast<index>(count);
                    total += count;
                    if (kind == leader) {
                        lead += count;
                    } else if (count > lead) {
                        leader = kind;
                        lead = count - lead;
                    } else {
                        lead -= count;
                    }
                });
            }
        }
        // A kind that has seven eighths of the run always passes.
        if (total != 0 && lead * 4 >= total * 3) {
            *runs.extend(1) = {static_cast<index>(run), static_cast<std::uint16_t>(leader),
                               static_cast<std::uint16_t>(lead), static_cast<std::uint16_t>(span)};
        }
        return total;
    }

private:
    static constexpr std::size_t hash_size = 2 * most_kinds;

    [[nodiscard]] RECS_INLINE std::uint16_t& entry_for(std::uint64_t key) const {
        auto place = static_cast<std::size_t>(key % hash_size);
        while (entries_[place] != other_kinds && kinds[entries_[place]].key != key) {
            place = (place + 1) % hash_size;
        }
        return entries_[place];
    }

    buffer<std::uint16_t> entries_;  // A hash table of places in `kinds`.
};

}  // namespace recs::detail
