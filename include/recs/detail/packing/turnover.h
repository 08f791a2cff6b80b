// Tells the components that last, which a packed scene is sorted by, from those that come and go.
//
// Ticks are taken in windows. A component is judged at the end of each by how often it flipped on living
// entities. The flips of `create` and `destroy` do not count, since a short-lived entity still has one kind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "recs/detail/storage/presence.h"

namespace recs::detail {

inline constexpr unsigned window_ticks = 8;

class turnover {
public:
    explicit turnover(scene_tables tables) : tables_{tables} {}

    // The flips of this window that count.
    [[nodiscard]] flip_count recent(component_id c) const {
        const flip_count all = tables_.flip_counts()[c];
        const flip_count ignored = tables_.packing_of(c).ignored;
        return {all.sets - ignored.sets, all.resets - ignored.resets};
    }

    void set_recent(component_id c, flip_count flips) const {
        const flip_count all = tables_.flip_counts()[c];
        tables_.packing_of(c).ignored = {all.sets - flips.sets, all.resets - flips.resets};
    }

    [[nodiscard]] bool lasts(component_id c) const {
        return tables_.packing_of(c).judged != standing::unproven;
    }

    // About how many entities there are, from what a save holds alone.
    [[nodiscard]] std::uint64_t entities() const {
        const slot_totals& totals = *tables_.at<slot_totals>(tables_.layout->totals);
        std::uint64_t most = totals.in_use - totals.uncreated;
        for_each_component(
            [&](component_id, std::uint64_t holders) { most = holders > most ? holders : most; });
        return most;
    }

    // About how many entities have come to be out of place.
    struct changes {
        std::uint64_t earlier = 0;  // By components that have only now proved to last.
        std::uint64_t recent = 0;   // In this window.
    };

    [[nodiscard]] changes end_window(std::uint64_t entities) const {
        changes found{0, std::exchange(tables_.births_and_deaths(), 0U)};
        for_each_component([&](component_id c, std::uint64_t holders) {
            component_packing& record = tables_.packing_of(c);
            const flip_count flips = recent(c);
            const standing before = record.judged;
            judge(record, flips, holders, entities - holders);
            set_recent(c, {});
            if (record.judged == standing::lasting) {
                found.recent += flips.sets + flips.resets;
                // Without a burst it came with new entities, which may yet be given others.
                const bool had_burst = (record.came | record.went) != 0;
                (had_burst ? found.earlier : found.recent) += before != standing::lasting ? holders : 0;
            }
        });
        return found;
    }

    // For pack(), which does not wait to see whether what has just changed will last.
    void end_window_early() const {
        tables_.births_and_deaths() = 0;
        for_each_component([&](component_id c, std::uint64_t holders) {
            if (component_packing& record = tables_.packing_of(c); !comes_and_goes(record)) {
                record.judged = holders == 0 ? standing::unproven : standing::lasting;
                set_recent(c, {});
            }
        });
    }

private:
    // One burst each way is only a change.
    static bool comes_and_goes(const component_packing& record) {
        return population(record.came) >= 2 && population(record.went) >= 2;
    }

    static void judge(component_packing& record, flip_count flips, std::uint64_t holders,
                      std::uint64_t others) {
        // At a quarter in each window, those who hold it, or those who lack it, do so for under 32 ticks.
        const std::uint64_t burst = (holders < others ? holders : others) / 4;
        // Where entities get it just after `create`, many of its holders are always new, and none loses it.
        const bool only_ever_comes = (record.came & 1U) != 0 && record.went == 0;
        const bool steady = flips.resets <= burst && (flips.sets <= holders / 2 || only_ever_comes);
        record.came = static_cast<std::uint8_t>(record.came * 2U + (flips.sets > burst ? 1U : 0U));
        record.went = static_cast<std::uint8_t>(record.went * 2U + (flips.resets > burst ? 1U : 0U));
        if (comes_and_goes(record) || (steady && holders == 0)) {
            record.judged = standing::unproven;
        } else if (steady) {
            record.judged = standing::lasting;
        } else if (record.judged == standing::lasting) {
            record.judged = standing::shaken;
        }
    }

    // Calls f(c, how many hold it).
    template <class F>
    void for_each_component(F&& f) const {
        for (component_id c = 0; c != tables_.layout->components; ++c) {
            if (tables_.row(c).counts_for_kinds()) {
                f(c, present_count(tables_, c));
            }
        }
    }

    scene_tables tables_;
};

}  // namespace recs::detail
