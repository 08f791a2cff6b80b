// Decides when a packed scene is sorted, and how much of that work each tick does.
//
//   idle --enough has changed--> counting --> moving --> idle
//
// A census and the moves that follow it are a *round*. Every decision is made from counts that a save holds,
// so that a loaded scene, and a peer with other threads or other unsaved components, move alike.
#pragma once

#include <cstddef>
#include <cstdint>

#include "recs/detail/packing/mover.h"
#include "recs/detail/packing/turnover.h"

namespace recs::detail {

class packer {
public:
    // Saves hold these numbers.
    enum class phase : std::uint8_t { idle, counting, moving };

    struct progress {
        packer::phase phase = phase::idle;
        std::uint8_t ticks = 0;  // Of this window.
        index next_word = 0;
        std::uint64_t changes = 0;  // Since the last round began.
        std::uint64_t waste = 0;    // Those changes, times the ticks for which they have stood.
    };

    census counted;
    kind_finder finder;
    mover moves;
    progress now;  // Last, so that a copy which runs out of memory has not begun a round.

    // visits(entities) estimates how many calls the systems make in a tick.
    template <class Visits>
    RECS_INLINE void end_tick(scene_tables tables, Visits visits) {
        if (++now.ticks == window_ticks) [[unlikely]] {
            end_window(tables);
        }
        if (now.phase != phase::idle) [[unlikely]] {
            const std::uint64_t entities = turnover{tables}.entities();
            work(tables, share_of_one_tick(entities, visits(entities)));
        }
    }

    // No run is kept, so each kind ends in one piece.
    void pack(scene_tables tables) {
        turnover{tables}.end_window_early();
        now.ticks = 0;
        start_round(tables);
        budget unlimited = budget::unlimited();
        slots{tables}.settle();
        count(tables, unlimited);
        counted.runs.clear();
        start_moving(tables);
        move(tables, unlimited);
    }

private:
    // A round looks at each entity at most three times. With the two windows before it begins, it is then
    // over in 126 ticks, and no sooner, so that each tick does as little as it can.
    static constexpr std::uint64_t ticks_to_look = 14, ticks_to_move = 68;
    // So little takes a fraction of a microsecond, and lets a small job finish early.
    static constexpr std::uint64_t fewest_looks = 256, fewest_moves = 4;
    // A round takes longer where the systems visit fewer entities than must move, but keeps up this pace.
    static constexpr std::uint64_t unpaid_moves = 64;

    [[nodiscard]] budget share_of_one_tick(std::uint64_t entities, std::uint64_t visits) const {
        const auto larger = [](std::uint64_t a, std::uint64_t b) { return a < b ? b : a; };
        const std::uint64_t affordable = larger(visits / ticks_to_move, unpaid_moves);
        const std::uint64_t wanted = now.phase == phase::moving ? moves.expected() / ticks_to_move + 1 : 0;
        return {larger(entities / ticks_to_look, fewest_looks),
                larger(wanted < affordable ? wanted : affordable, fewest_moves)};
    }

    // An entity that is out of place costs each tick about what a round costs for one word. So a round begins
    // once waiting has cost as much as the round will, and a few changes to a large scene wait for more.
    RECS_NOINLINE void end_window(scene_tables tables) {
        const std::uint64_t entities = turnover{tables}.entities();
        const turnover::changes changes = turnover{tables}.end_window(entities);
        now.ticks = 0;
        now.changes += changes.earlier;
        now.waste += now.changes * window_ticks;
        // These count from the next window on, by when their components have been judged.
        now.changes += changes.recent;
        if (now.phase == phase::idle && now.waste > entities / word_bits) {
            start_round(tables);
        }
    }

    void start_round(scene_tables tables) {
        now.phase = phase::idle;
        counted.clear();
        for (component_id c = 0; c != tables.layout->components; ++c) {
            set_sorted_by(tables, c, turnover{tables}.lasts(c));
        }
        now = {phase::counting, now.ticks};
    }

    void start_moving(scene_tables tables) {
        moves.start(*tables.layout, counted);
        now.phase = phase::moving;
        now.next_word = 0;
    }

    RECS_NOINLINE void work(scene_tables tables, budget share) {
        slots{tables}.settle();
        if (now.phase == phase::moving) {
            move(tables, share);
        } else if (count(tables, share)) {
            start_moving(tables);
        }
    }

    // True when the census is complete.
    bool count(scene_tables tables, budget& share) {
        const std::size_t run_words = tables.layout->run_words;
        while (now.next_word < tables.layout->words) {
            const std::size_t w = placement{tables}.next_occupied(now.next_word);
            if (w == nowhere) {
                break;
            }
            share.look_at(counted.count_run(tables, finder, w / run_words));
            now.next_word = static_cast<index>((w / run_words + 1) * run_words);
            if (share.is_spent()) {
                return false;
            }
        }
        return true;
    }

    void move(scene_tables tables, budget& share) {
        moves.resume(tables, counted, now.next_word);
        for (std::size_t w = 0; (w = moves.next_word(tables, now.next_word)) != nowhere;) {
            now.next_word = static_cast<index>(w);
            now.next_word += moves.clear_word(tables, counted, w, share) ? 1U : 0U;
            if (share.is_spent()) {
                return;
            }
        }
        now.phase = phase::idle;
    }
};

}  // namespace recs::detail
