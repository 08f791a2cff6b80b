// What surrounds a system's calls for one word or one slot: its parts of resources are put in place, what it
// writes is compared with the values before, and provisional handles that it stores are noted.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/scene/handle_rewrites.h"
#include "recs/detail/tick/system_traits.h"

namespace recs::detail {

template <class Parameter>
concept reduction = requires { typename argument<Parameter>::part; };

template <class... Outputs>
auto reductions_among(list<Outputs...>)
    -> decltype((list<>{} + ... + listed_if<reduction<Outputs>, Outputs>{}));

template <class Schema, class... Cs>
constexpr bool are_compared_by_word(list<Cs...>) {
    return (old_value_of<Schema, Cs>::is_copy_of_bytes && ...);
}

template <class Schema, class System>
class call_wrapper {
    using traits = system_traits<Schema, System>;
    using site_type = system_site<Schema, System>;
    using reductions = decltype(detail::reductions_among(typename traits::outputs{}));

public:
    static constexpr bool is_needed =
        reductions::size + traits::compared_writes::size + System::own_holders::size != 0;
    static constexpr bool takes_words = are_compared_by_word<Schema>(typename traits::compared_writes{});

    // `slots` is a slot_set, if it takes words, or one_slot. calls() visits them.
    template <class Slots, class Calls>
    RECS_INLINE void run(site_type& site, Slots slots, Calls&& calls) {
        if constexpr (reductions::size != 0) {
            if (slots.w / word_bits != chunk_) [[unlikely]] {
                chunk_ = slots.w / word_bits;
                add_parts(site, reductions{});
            }
        }
        comparing(site.scene, slots, typename traits::compared_writes{},
                  [&]() RECS_INLINE_LAMBDA { with_parts(site, reductions{}, calls); });
        note_holders(site, slots, typename System::own_holders{});
    }

    // The next calls get new parts, even in the same chunk.
    RECS_INLINE void end_parts() { chunk_ = nowhere; }

private:
    // A part that is no larger is worked on as a local, which the compiler can keep in registers.
    static constexpr std::size_t largest_local_part = 128;

    template <class... Parameters>
    static RECS_INLINE void add_parts(site_type& site, list<Parameters...>) {
        (site.template output<Parameters>().template add<typename argument<Parameters>::part>(), ...);
    }

    static RECS_INLINE void with_parts(site_type&, list<>, auto& calls) { calls(); }

    template <class First, class... Rest>
    static RECS_INLINE void with_parts(site_type& site, list<First, Rest...>, auto& calls) {
        using part = typename argument<First>::part;
        void*& current = site.parts[place_in<First>(typename traits::outputs{})];
        part& stored = site.template output<First>().template back<part>();
        if constexpr (!managed<part> && sizeof(part) <= largest_local_part) {
            part local = stored;
            const struct lend_local {
                void*& pointer;
                RECS_INLINE ~lend_local() { pointer = nullptr; }
            } lent{current = &local};
            with_parts(site, list<Rest...>{}, calls);
            stored = local;
        } else {
            current = &stored;
            with_parts(site, list<Rest...>{}, calls);
        }
    }

    static RECS_INLINE void comparing(scene_core<Schema>, auto, list<>, auto&& calls) { calls(); }

    template <class Slots, class First, class... Rest>
    static RECS_INLINE void comparing(scene_core<Schema> scene, Slots slots, list<First, Rest...>,
                                      auto&& calls) {
        const auto inner = [&]() RECS_INLINE_LAMBDA { comparing(scene, slots, list<Rest...>{}, calls); };
        if constexpr (std::is_same_v<Slots, one_slot>) {
            noting_change<First>(scene, slots.slot, inner);
        } else {
            comparing_word<First>(scene, slots, inner);
        }
    }

    // What it gains is a change already, and so only what it holds beforehand is compared.
    template <class C>
    static RECS_INLINE void comparing_word(scene_core<Schema> scene, slot_set slots, auto& calls) {
        const word held = slots.bits & presence(scene.tables(), id_of<Schema, C>()).words[slots.w];
        const C* const values = __builtin_addressof(scene.template value<C>(slots.w * word_bits));
        const bool is_whole = bits_within(scene_core<Schema>::capacity, slots.w) == all_bits;
        const typename old_value_of<Schema, C>::of_word before{values, held, is_whole};
        RECS_TRY {
            calls();
        }
        RECS_CATCH_ALL {
            note_changes<C>(scene, slots.w, before.differing(values));
            RECS_RETHROW;
        }
        note_changes<C>(scene, slots.w, before.differing(values));
    }

    template <class C>
    static RECS_INLINE void note_changes(scene_core<Schema> scene, std::size_t w, word bits) {
        bits != 0 ? note_change<Schema, C>(scene, w, bits) : void();
    }

    template <class... Cs>
    static RECS_INLINE void note_holders([[maybe_unused]] const site_type& site,
                                         [[maybe_unused]] slot_set slots, list<Cs...>) {
        (handle_rewrites<Schema>::template note_holders<Cs>(site.scene, *site.queue, slots.w, slots.bits),
         ...);
    }

    std::size_t chunk_ = nowhere;  // That the current parts cover.
};

}  // namespace recs::detail
