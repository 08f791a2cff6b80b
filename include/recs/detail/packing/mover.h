// Carries out a floor plan, word by word. An entity that lies outside its kind's areas swaps with the first
// slot in them that holds something else, and whatever comes back is looked at in its turn.
//
// Each swap uses up a slot of some area, so the work ends however the scene has changed since the census. An
// entity whose kind has no slot left stays where it is.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/packing/budget.h"
#include "recs/detail/packing/floor_plan.h"
#include "recs/detail/packing/slot_swap.h"

namespace recs::detail {

class mover {
public:
    // By kind: its areas have been filled up to this slot. It is all of the mover that a save holds.
    buffer<index> filled;

    void start(const scene_layout& layout, const census& counted) {
        plan_.draw(layout, counted);
        filled.clear();
        fronts_.clear();
        for (std::size_t kind = 0; kind != counted.kinds.size(); ++kind) {
            *filled.extend(1) = 0;
            *fronts_.extend(1) = {plan_.first_area_of(kind), 0, 0, 0};
        }
    }

    [[nodiscard]] std::uint64_t expected() const { return plan_.expected_moves(); }

    // Before each spell of work at word `w`, since the scene has changed meanwhile.
    void resume(scene_tables tables, const census& counted, std::size_t w) {
        for (std::size_t kind = 0; kind != fronts_.size(); ++kind) {
            fronts_[kind].open = 0;
            fronts_[kind].owner = placement{tables}.owner_for(counted.kinds[kind].key);
        }
        area_ = 0;
        pass_areas_before(w * word_bits / run_slots(tables) * run_slots(tables));
    }

    // The first word from `w` on whose run has an entity or an area, or nowhere.
    [[nodiscard]] std::size_t next_word(scene_tables tables, std::size_t w) {
        const std::size_t run_words = tables.layout->run_words;
        if (w >= tables.layout->words) {
            return nowhere;
        }
        if ((w & (run_words - 1)) != 0) {
            return w;
        }
        pass_areas_before(w * word_bits);
        const std::size_t planned =
            area_ != plan_.areas.size() ? plan_.areas[area_].first / word_bits : nowhere;
        if (planned <= w) {
            return w;
        }
        const std::size_t occupied = placement{tables}.next_occupied(w);
        const std::size_t next = planned < occupied ? planned : occupied;
        return next == nowhere ? nowhere : next & ~(run_words - 1);
    }

    // Sends the word's strays away. False when the budget ran out first.
    bool clear_word(scene_tables tables, const census& counted, std::size_t w, budget& share) {
        const std::size_t first_area = area_in(w);
        const word entities = saved_slots(tables, w);
        for (word unsorted = entities; unsorted != 0;) {
            word swapped = 0;
            filled_here_ = 0;
            sources_.split(tables, w, unsorted, [&](std::uint64_t key, word alike) {
                const std::size_t kind = counted.find(key);
                if (const word strays = alike & ~filled_here_ & ~slots_for(kind, w, first_area);
                    strays != 0) {
                    swapped |= send(tables, counted, kind, w, strays, share);
                }
            });
            if (share.is_spent()) {
                return false;
            }
            unsorted = swapped != 0 ? swapped & saved_slots(tables, w) : 0;
        }
        give_to_create(tables, w);
        share.look_at(population(entities));
        return true;
    }

private:
    // Where a kind's strays go next.
    struct front {
        std::size_t area;  // Or nowhere.
        std::size_t w;
        word open;           // The slots of that word that are known to be waiting.
        std::uint8_t owner;  // As in placement::owners().
    };

    static std::size_t run_slots(scene_tables tables) { return tables.layout->run_words * word_bits; }

    void pass_areas_before(std::size_t slot) {
        while (area_ != plan_.areas.size() && plan_.areas[area_].last <= slot) {
            ++area_;
        }
    }

    // The first area that may overlap the word. Without one, area_ stays at the last before it in its run.
    std::size_t area_in(std::size_t w) {
        while (area_ + 1 < plan_.areas.size() && plan_.areas[area_].last <= w * word_bits &&
               plan_.areas[area_ + 1].first < (w + 1) * word_bits) {
            ++area_;
        }
        return area_;
    }

    [[nodiscard]] RECS_INLINE word slots_for(std::size_t kind, std::size_t w, std::size_t first_area) const {
        word slots = 0;
        for (const floor_plan::area* area = plan_.areas.begin() + first_area;
             area != plan_.areas.end() && area->first < (w + 1) * word_bits; ++area) {
            slots |= area->kind == kind && area->last > w * word_bits
                         ? bits_between(area->first, area->last, w)
                         : 0;
        }
        return slots;
    }

    // A kind owns the rest of the run after its area too, so that its new entities join it.
    void give_to_create(scene_tables tables, std::size_t w) const {
        if (area_ != plan_.areas.size() && plan_.areas[area_].first < (w + 1) * word_bits) {
            const std::uint8_t owner = fronts_[plan_.areas[area_].kind].owner;
            if (placement{tables}.owners()[w] != owner) {
                placement{tables}.set_owner(w, owner);
                add_history(tables, w / word_bits, had_generations);
            }
        }
    }

    // Returns the slots that it swapped.
    RECS_NOINLINE word send(scene_tables tables, const census& counted, std::size_t kind, std::size_t w,
                            word strays, budget& share) {
        word left = strays;
        for (front& to = fronts_[kind];
             left != 0 && !share.is_spent() && (to.open != 0 || find_open(tables, counted, kind, share));) {
            const std::size_t count = share.take_moves(
                population(left) < population(to.open) ? population(left) : population(to.open));
            const word from = lowest_bits(left, count);
            const word onto = lowest_bits(to.open, count);
            slot_swap::run(tables, {w, from, count}, {to.w, onto, count});
            left ^= from;
            to.open ^= onto;
            filled_here_ |= to.w == w ? onto : 0;
            filled[kind] = static_cast<index>(to.w * word_bits + highest(onto) + 1);
        }
        return strays ^ left;
    }

    bool find_open(scene_tables tables, const census& counted, std::size_t kind, budget& share) {
        for (front& to = fronts_[kind]; to.area != nowhere; to.area = plan_.areas[to.area].next) {
            const floor_plan::area& area = plan_.areas[to.area];
            for (std::size_t slot = filled[kind] < area.first ? area.first : filled[kind];
                 slot < area.last;) {
                to.w = slot / word_bits;
                to.open = bits_between(slot, area.last, to.w);
                const word held = saved_slots(tables, to.w) & to.open;
                if (held != 0) {
                    targets_.split(tables, to.w, held, [&](std::uint64_t key, word alike) {
                        to.open ^= counted.find(key) == kind ? alike : 0;
                    });
                }
                if (to.open != 0) {
                    return true;
                }
                share.look_at(population(held));
                slot += population(held);
                filled[kind] = static_cast<index>(slot);
                if (share.is_spent()) {
                    return false;
                }
            }
        }
        return false;
    }

    floor_plan plan_;
    buffer<front> fronts_;  // By kind.
    std::size_t area_ = 0;  // Near the word in hand.
    word filled_here_ = 0;  // Its slots that have taken in a stray since it was split.
    kind_finder sources_, targets_;
};

}  // namespace recs::detail
