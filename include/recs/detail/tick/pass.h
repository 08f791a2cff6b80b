// One system going over its matches.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "recs/detail/scene/arguments.h"
#include "recs/detail/scene/slot_flips.h"
#include "recs/detail/storage/word_flips.h"
#include "recs/detail/tick/call_wrapper.h"
#include "recs/detail/tick/prefetch.h"
#include "recs/detail/tick/system_call.h"
#include "recs/detail/tick/system_traits.h"
#include "recs/detail/tick/tree_walk.h"

namespace recs::detail {

// `Call` is a parameter so that a program may mix sources with and without optimisation: the two kinds of
// pass then have different names for the linker.
template <class Schema, class System, class Call = system_call<Schema, System>>
class pass : Call {
    using Call::site_;
    using traits = system_traits<Schema, System>;
    using wrapper = call_wrapper<Schema, System>;
    using query_type = decltype(scene_core<Schema>{}.matching(
        typename System::required{}, typename System::rejected{}, typename System::more_terms{}));
    static constexpr bool constructs_output = traits::constructs_output;

public:
    using Call::call;

    RECS_INLINE pass(scene_core<Schema> scene, command_queue* queue, object_list* outputs)
        : Call{{{scene, queue}, outputs}}, matches_{matches(scene).bitsets()} {
        if constexpr (traits::calls::needs_match_count) {
            site_.total = matches(scene).count();
        }
    }

    static RECS_INLINE query_type matches(scene_core<Schema> scene) {
        return scene.matching(typename System::required{}, typename System::rejected{},
                              typename System::more_terms{});
    }

    [[nodiscard]] RECS_ALWAYS_INLINE word matches_in(std::size_t w) const { return matches_[w]; }

    // `bits` are its matches in the word, and not zero. False when the system has ended its pass.
    RECS_INLINE bool visit_word(std::size_t w, word bits, flip_count* flip_counts) {
        if constexpr (!wrapper::is_needed) {
            return visit_bits(w, bits, flip_counts);
        } else {
            bool goes_on = true;
            if constexpr (wrapper::takes_words) {
                wrapper_.run(site_, slots_in(w, bits),
                             [&]() RECS_INLINE_LAMBDA { goes_on = visit_bits(w, bits, flip_counts); });
            } else {
                for (word left = bits; goes_on && left != 0; left &= left - 1) {
                    const one_slot one{w * word_bits + RECS_LOWEST(left)};
                    wrapper_.run(site_, one, [&]() RECS_INLINE_LAMBDA {
                        goes_on = visit_bits(w, one.bits, flip_counts);
                    });
                }
            }
            return goes_on;
        }
    }

    // Before each round of a tree, so that it goes the same way as a task of its own.
    RECS_INLINE void begin_step(index step) {
        site_.chunks_before = step * schema_layout<Schema>::layout.chunks;
        wrapper_.end_parts();
    }

    RECS_INLINE void start_list(const index* first) { next_ = first; }
    [[nodiscard]] RECS_INLINE std::size_t next_listed() const { return *next_; }

    // A plain loop on purpose: unrolling it gains under a tenth.
    template <class Prefetched>
    RECS_INLINE void visit_list(std::size_t end_slot, [[maybe_unused]] Prefetched prefetched) {
        site_.scattered = true;
        const index* next = next_;
        for (std::size_t slot = *next; slot < end_slot; slot = *++next) {
            if constexpr (Prefetched::size != 0) {
                prefetch_after_slot(site_.scene, slot, prefetched);
            }
            if constexpr (wrapper::is_needed) {
                wrapper_.run(site_, one_slot{slot}, [&]() RECS_INLINE_LAMBDA { call(slot); });
            } else {
                call(slot);
            }
        }
        next_ = next;
    }

    // For a system whose flips a hook sees, or that can reach the scene. It visits what matched at the
    // start and still does at its turn, and flips at once.
    void visit_observed() {
        const scene_core<Schema> scene = site_.scene;
        match_cache& cache = scene.state().caches[System::position];
        if constexpr (traits::follows_tree) {
            cache.list_in_order(
                [&](auto f) { tree_walk<Schema, System>::for_each_slot(scene, matches(scene), f); });
        } else {
            cache.list_all(matches(scene));
        }
        const std::size_t listed = cache.list().size() - 1;
        const std::uint32_t* const generations = slots{scene.tables()}.generations();
        scene.state().pass_generations.clear();
        std::uint32_t* const at_start = scene.state().pass_generations.extend(listed);
        for (std::size_t i = 0; i < listed; ++i) {
            at_start[i] = generations[cache.list()[i]];
        }
        // A system that only rejects is about slots, so a new entity in one is still its business.
        constexpr bool follows_entities = !traits::visits_empty_slots;
        bool goes_on = true;
        for (std::size_t i = 0; goes_on && i < listed; ++i) {
            const std::size_t slot = cache.list()[i];
            const bool replaced = follows_entities && generations[slot] != at_start[i];
            if (!replaced && matches(scene).contains(slot)) {
                wrapper_.run(site_, one_slot{slot}, [&] { goes_on = visit_one(slot); });
            }
        }
    }

private:
    // A word's leading matches are a plain loop. Its length is a multiple of this, so the compiler
    // needs no scalar remainder, without which GCC will not vectorise at -O2.
    static constexpr std::size_t run_step = 16;

    RECS_INLINE bool visit_bits(std::size_t w, word bits, [[maybe_unused]] flip_count* flip_counts) {
        if constexpr (traits::stops) {
            for (word left = bits; left != 0; left &= left - 1) {
                if (!call(w * word_bits + RECS_LOWEST(left))) {
                    return false;
                }
            }
        } else if constexpr (constructs_output) {
            for_each_bit(bits, w, [&](std::size_t slot) { construct_and_flip(slot, flip_counts); });
        } else if constexpr (traits::sets_or_resets) {
            visit_and_ask(w, bits, flip_counts);
        } else if constexpr (traits::flips) {
            visit_and_flip(w, bits, flip_counts);
        } else if (bits == all_bits) [[likely]] {
            // A constant length lets the compiler drop the loop's counting.
            if (!visit_uniform_word<0, 0>(w, typename traits::optionals{})) {
                visit_run(w * word_bits, word_bits);
            }
        } else {
            word left = bits;
            if ((bits & ~bits_from(run_step)) == ~bits_from(run_step)) {
                const std::size_t run = static_cast<unsigned>(std::countr_one(bits)) & ~(run_step - 1);
                visit_run(w * word_bits, run);
                left &= bits_above(run - 1);
            }
            site_.scattered = true;
            for (const std::size_t first = w * word_bits; left != 0; left &= left - 1) {
                call(first + RECS_LOWEST(left));
            }
        }
        return true;
    }

    // Each doubles the loops that are compiled. Later ones are tested entity by entity.
    static constexpr unsigned most_known_optionals = 2;

    // Where a full word has each optional component in all its slots or in none, the loop need not test them.
    template <unsigned Place, unsigned Present, class First, class... Rest>
    RECS_INLINE bool visit_uniform_word(std::size_t w, list<First, Rest...>) {
        using next = std::conditional_t<Place + 1 < most_known_optionals, list<Rest...>, list<>>;
        const word held =
            presence_words(site_.scene.tables(), id_of<Schema, std::remove_pointer_t<First>>())[w];
        constexpr unsigned with_this_one = Present | 1U << Place;
        return held == 0 ? visit_uniform_word<Place + 1, Present>(w, next{})
                         : held == all_bits && visit_uniform_word<Place + 1, with_this_one>(w, next{});
    }

    template <unsigned Place, unsigned Present>
    RECS_INLINE bool visit_uniform_word([[maybe_unused]] std::size_t w, list<>) {
        if constexpr (Place != 0) {
            site_.optionals = {(1U << Place) - 1, Present};
            visit_run(w * word_bits, word_bits);
            site_.optionals = {};
        }
        return Place != 0;
    }

    RECS_INLINE void visit_run(std::size_t first, std::size_t length) {
        site_.scattered = false;
        if constexpr (traits::independent) {  // NOLINT(bugprone-branch-clone): the pragma differs.
            RECS_INDEPENDENT_LOOP
            RECS_VECTOR_LOOP
            for (std::size_t i = 0; i < length; ++i) {
                call(first + i);
            }
        } else {
            RECS_VECTOR_LOOP
            for (std::size_t i = 0; i < length; ++i) {
                call(first + i);
            }
        }
    }

    // Whether the returned component is present after the call.
    RECS_INLINE bool call_and_keep(std::size_t slot) {
        if constexpr (traits::sets_or_resets) {
            return call(slot) != nullptr;
        } else {
            static_cast<void>(call(slot));
            return traits::sets;
        }
    }

    // The system may write the returned component of entities that lack it.
    RECS_INLINE void prepare_outputs([[maybe_unused]] std::size_t w, [[maybe_unused]] word bits) const {
        using output = typename traits::output;
        if constexpr (!traits::resets && !tag_type<output>) {
            const scene_core<Schema> scene = site_.scene;
            const word lacking = bits & ~presence_words(scene.tables(), traits::flipped)[w];
            if (lacking == 0) {
                return;
            }
            column{scene.tables(), traits::flipped}.touch_and_mark(w, lacking);
            if constexpr (scene_core<Schema>::rows[traits::flipped].is_fresh()) {
                for_each_bit(lacking, w, [&](std::size_t slot) {
                    storage_policy::assign(scene.template value<output>(slot),
                                           scene.template default_value<output>());
                });
            }
        }
    }

    RECS_INLINE void visit_and_flip(std::size_t w, word bits, flip_count* flip_counts) {
        const word held = presence_words(site_.scene.tables(), traits::flipped)[w];
        const bool any_flips = (bits & (traits::sets ? ~held : held)) != 0;
        if (any_flips) {
            prepare_outputs(w, bits);
        }
        const std::size_t first = w * word_bits;
        std::size_t slot = first;
        RECS_TRY {
            if (bits == all_bits) {
                for (std::size_t i = 0; i < word_bits; ++i) {
                    static_cast<void>(call(slot = first + i));
                }
            } else {
                for (word left = bits; left != 0; left &= left - 1) {
                    static_cast<void>(call(slot = first + RECS_LOWEST(left)));
                }
            }
        }
        RECS_CATCH_ALL {
            // The calls that returned keep their effect.
            flip(w, bits & ~bits_from(slot), 0, flip_counts);
            RECS_RETHROW;
        }
        if (any_flips) {
            flip(w, bits, 0, flip_counts);
        }
    }

    // The same where each call says whether the component stays.
    RECS_INLINE void visit_and_ask(std::size_t w, word bits, flip_count* flip_counts) {
        prepare_outputs(w, bits);
        std::uint8_t flags[word_bits] = {};
        word kept = 0;
        std::size_t bit = 0;
        RECS_TRY {
            if (bits == all_bits) {
                for (; bit < word_bits; ++bit) {
                    flags[bit] = call(w * word_bits + bit) != nullptr ? 1 : 0;
                }
                kept = pack_flags(flags);
            } else {
                for (word left = bits; left != 0; left &= left - 1) {
                    bit = RECS_LOWEST(left);
                    kept |= word{call(w * word_bits + bit) != nullptr} << bit;
                }
            }
        }
        RECS_CATCH_ALL {
            flip(w, bits & ~bits_from(bit), kept | pack_flags(flags), flip_counts);
            RECS_RETHROW;
        }
        flip(w, bits, kept, flip_counts);
    }

    // One entity at a time, so that an exception finds at most one value that is not present.
    RECS_INLINE void construct_and_flip(std::size_t slot, flip_count* flip_counts) {
        const scene_tables tables = site_.scene.tables();
        const std::size_t w = slot / word_bits;
        if (is_present(tables, traits::flipped, slot)) {
            if (!call_and_keep(slot)) {
                reset_word(tables, flip_counts, traits::flipped, w, bit_of(slot));
            }
            return;
        }
        column{tables, traits::flipped}.put_default(slot);
        const pending_value made{tables, traits::flipped, slot};
        if (call_and_keep(slot)) {
            set_word(tables, flip_counts, traits::flipped, w, bit_of(slot));
        }
    }

    // The system may add or remove the component itself meanwhile, so a new value waits outside the slot.
    void construct_and_flip_observed(std::size_t slot) {
        using output = typename traits::output;
        const scene_tables tables = site_.scene.tables();
        const slot_flips flips{site_.scene};
        const entity before = slots{tables}.handle(slot);
        const auto finish = [&](bool kept, auto set) {
            if (slots{tables}.handle(slot) == before) {
                kept ? set() : flips.template reset<traits::flipped>(slot);
            }
        };
        if (is_present(tables, traits::flipped, slot)) {
            finish(call_and_keep(slot), [&] { flips.template set<output>(slot); });
            return;
        }
        std::byte* const aside = column{tables, traits::flipped}.placeholder();
        lifetime_of<output>::construct(aside);
        const struct output_guard {
            pass& owner;
            std::byte* value;
            ~output_guard() {
                owner.site_.output_aside = no_component;
                lifetime_of<output>::destroy(value);
            }
        } guard{*this, aside};
        site_.output_aside = traits::flipped;
        finish(call_and_keep(slot), [&] { flips.set(traits::flipped, slot, aside); });
    }

    RECS_INLINE void flip(std::size_t w, word visited, [[maybe_unused]] word kept,
                          flip_count* flip_counts) const {
        if constexpr (!traits::resets) {
            set_word(site_.scene.tables(), flip_counts, traits::flipped, w, traits::sets ? visited : kept);
        }
        if constexpr (!traits::sets) {
            reset_word(site_.scene.tables(), flip_counts, traits::flipped, w,
                       traits::resets ? visited : visited & ~kept);
        }
    }

    bool visit_one(std::size_t slot) {
        if constexpr (constructs_output) {
            construct_and_flip_observed(slot);
            return true;
        } else if constexpr (traits::flips) {
            const scene_tables tables = site_.scene.tables();
            prepare_outputs(slot / word_bits, bit_of(slot));
            const entity before = slots{tables}.handle(slot);
            const bool kept = call_and_keep(slot);
            // A system that destroyed its own entity must not bring the slot back.
            if (slots{tables}.handle(slot) == before) {
                kept ? slot_flips{site_.scene}.template set_stored<traits::flipped>(slot)
                     : slot_flips{site_.scene}.template reset<traits::flipped>(slot);
            }
            return true;
        } else if constexpr (traits::stops) {
            return call(slot);
        } else {
            call(slot);
            return true;
        }
    }

    typename query_type::match_words matches_;
    wrapper wrapper_;
    const index* next_ = &end_of_list;
};

}  // namespace recs::detail
