// Where each kind is to lie: ranges of slots that hold exactly the entities that a census counted.
//
// A kind keeps the runs that it leads, as far as it needs them, so that a scene which is nearly in order
// takes few moves. The rest of each kind goes into the lowest free slots, in one piece where nothing is in
// the way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "recs/detail/packing/census.h"

namespace recs::detail {

class floor_plan {
public:
    struct area : slot_range {
        std::size_t kind;
        std::size_t next;  // That kind's next area, or nowhere.
    };

    buffer<area> areas;  // Rising.

    void draw(const scene_layout& layout, const census& counted) {
        const std::size_t run_slots = layout.run_words * word_bits;
        const std::size_t alignment = alignment_for(layout, counted);
        kinds_.clear();
        for (const census::kind_count& kind : counted.kinds) {
            *kinds_.extend(1) = {kind.entities, nowhere};
        }
        expected_moves_ = 0;
        keep_runs(layout, counted, alignment == run_slots);
        expect_unplaced();

        areas.clear();
        std::size_t slot = 0;
        std::size_t led = 0;
        // Adds the kept runs that begin by `slot`, and gives the start of the next.
        const auto pass_kept_runs = [&] {
            for (; led != kept_.size(); ++led) {
                const std::size_t first = counted.runs[led].run * run_slots;
                if (kept_[led] != 0) {
                    if (first > slot) {
                        return first;
                    }
                    add(first, kept_[led], counted.runs[led].kind);
                    slot = slot < first + run_slots ? first + run_slots : slot;
                }
            }
            return std::size_t{layout.capacity};
        };
        // The other kinds go last, so that the next census meets the same ones first.
        for (std::size_t place = 1; place <= kinds_.size(); ++place) {
            const std::size_t kind = place % kinds_.size();
            std::size_t& left = kinds_[kind].unplaced;
            for (std::size_t end = 0; left != 0 && (end = pass_kept_runs()) > slot;) {
                const std::size_t size = left < end - slot ? left : end - slot;
                add(slot, size, kind);
                slot += size;
                left -= size;
            }
            slot = round_up(slot, alignment);
        }
        slot = layout.capacity;
        pass_kept_runs();
        link_areas();
    }

    // An estimate that errs on the high side.
    [[nodiscard]] std::uint64_t expected_moves() const { return expected_moves_; }

    // Or nowhere.
    [[nodiscard]] std::size_t first_area_of(std::size_t kind) const { return kinds_[kind].first_area; }

private:
    static std::size_t round_up(std::size_t count, std::size_t step) {
        return (count + step - 1) / step * step;
    }

    // A kind that has its last run or word to itself can grow there, and need not push the next one along.
    static std::size_t alignment_for(const scene_layout& layout, const census& counted) {
        for (const std::size_t alignment : {layout.run_words * word_bits, word_bits}) {
            std::size_t needed = 0;
            for (const census::kind_count& kind : counted.kinds) {
                needed += round_up(kind.entities, alignment);
            }
            if (counted.kinds.size() <= kind_limit && needed <= layout.capacity) {
                return alignment;
            }
        }
        return 1;
    }

    void keep_runs(const scene_layout& layout, const census& counted, bool in_part) {
        const std::size_t run_slots = layout.run_words * word_bits;
        kept_.clear();
        kept_.extend(counted.runs.size());
        for (const bool full : {true, false}) {
            for (std::size_t i = 0; i != kept_.size(); ++i) {
                if (const census::led_run& led = counted.runs[i]; (led.lead == run_slots) == full) {
                    std::size_t& left = kinds_[led.kind].unplaced;
                    const bool fits = led.run < layout.capacity / run_slots;
                    kept_[i] = !fits ? 0 : left >= run_slots ? run_slots : in_part ? left : 0;
                    left -= kept_[i];
                    const std::size_t others = (led.span > kept_[i] ? led.span : kept_[i]) - led.lead;
                    expected_moves_ += others < kept_[i] ? others : kept_[i];
                }
            }
        }
    }

    // Where kinds are mixed, each already has its share of any slots. That saves it at most half of its
    // moves.
    void expect_unplaced() {
        std::uint64_t total = 0;
        for (const kind_plan& kind : kinds_) {
            total += kind.unplaced;
        }
        for (const kind_plan& kind : kinds_) {
            const std::uint64_t count = kind.unplaced;
            expected_moves_ += count - (count * 2 >= total ? count / 2 : count * count / total);
        }
    }

    void add(std::size_t first, std::size_t size, std::size_t kind) {
        *areas.extend(1) = {{first, first + size}, kind, nowhere};
    }

    void link_areas() {
        for (std::size_t i = areas.size(); i-- != 0;) {
            areas[i].next = std::exchange(kinds_[areas[i].kind].first_area, i);
        }
    }

    struct kind_plan {
        std::size_t unplaced;
        std::size_t first_area;
    };

    std::uint64_t expected_moves_ = 0;
    buffer<kind_plan> kinds_;
    buffer<std::size_t> kept_;  // For each of the census's runs, how many slots its leader keeps.
};

}  // namespace recs::detail
