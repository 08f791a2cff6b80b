// Tells the components that last, which a packed scene is sorted by, from those that come and go.
//
// Ticks are taken in windows. A component is judged at the end of each by how often it flipped on living
// entities. The flips of `create` and `destroy` do not count, since a short-lived entity still has one kind.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/storage/presence.h"

namespace recs::detail {

inline constexpr unsigned window_ticks = 8;

// Saves hold these numbers.
enum class standing : std::uint8_t {
    absent,
    arriving,  // Many entities have just gained it, so it is too early to tell.
    fleeting,
    lasting,
    shaken,  // It lasted until this window, and one burst of flips is not yet a habit.
};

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
        return standing_of(c) == standing::lasting || standing_of(c) == standing::shaken;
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
        changes found{0, take_births_and_deaths()};
        for_each_component([&](component_id c, std::uint64_t holders) {
            const flip_count flips = recent(c);
            const standing before = standing_of(c);
            const standing now = judge(before, flips, holders, entities - holders);
            if (now == standing::lasting) {
                // One that was absent came with new entities, which may yet be given others.
                (before == standing::absent ? found.recent : found.earlier) += before == now ? 0 : holders;
                found.recent += flips.sets + flips.resets;
            }
            start_window(c, now);
        });
        return found;
    }

    // For pack(), which does not wait to see whether what has just been set will last.
    void end_window_early() const {
        static_cast<void>(take_births_and_deaths());
        for_each_component([&](component_id c, std::uint64_t holders) {
            if (standing_of(c) != standing::fleeting) {
                start_window(c, holders == 0 ? standing::absent : standing::lasting);
            }
        });
    }

private:
    // At this share of its holders in each window, a component stays for under 32 ticks.
    static constexpr std::uint64_t fleeting_share = 4;

    static standing judge(standing before, flip_count flips, std::uint64_t holders, std::uint64_t others) {
        // One that is missing for only a few ticks comes and goes too.
        const bool goes = flips.resets * fleeting_share > (holders < others ? holders : others);
        const bool comes = flips.sets * 2 > holders;
        if (!goes && !comes) {
            return holders == 0 ? standing::absent : standing::lasting;
        }
        return before == standing::absent    ? standing::arriving
               : before == standing::lasting ? standing::shaken
               : goes                        ? standing::fleeting
                                             : before;
    }

    template <class F>
    void for_each_component(F&& f) const {
        for (component_id c = 0; c != tables_.layout->components; ++c) {
            if (tables_.row(c).counts_for_kinds()) {
                f(c, present_count(tables_, c));
            }
        }
    }

    [[nodiscard]] standing standing_of(component_id c) const {
        return static_cast<standing>(tables_.packing_of(c).standing);
    }

    void start_window(component_id c, standing now) const {
        tables_.packing_of(c).standing = static_cast<std::uint8_t>(now);
        set_recent(c, {});
    }

    [[nodiscard]] std::uint64_t take_births_and_deaths() const {
        const std::uint64_t count = tables_.births_and_deaths();
        tables_.births_and_deaths() = 0;
        return count;
    }

    scene_tables tables_;
};

}  // namespace recs::detail
