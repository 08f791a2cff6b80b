// Calls a system or hook. Each kind of parameter has one specialisation of `argument`, which makes its
// value and says what it needs of the loop around the call. Some that only systems take are in
// system_arguments.h.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "recs/commands.h"
#include "recs/detail/scene/core.h"
#include "recs/entity.h"
#include "recs/events.h"
#include "recs/links.h"
#include "recs/view.h"

namespace recs::detail {

template <class Schema>
struct call_site {
    scene_core<Schema> scene;
    command_queue* queue = nullptr;
    index rank = 0;          // Of this call in the pass.
    index total = 0;         // Of the matches when the pass began.
    bool scattered = false;  // The loop around the call jumps from slot to slot.
    // The system's `out` is this managed component, and lies in the column's placeholder for the call.
    component_id output_aside = no_component;
    // A pass through a tree enters each chunk once in each round, and numbers them on for provisional
    // handles.
    std::size_t chunks_before = 0;
};

// With what only a system's parameters need. Defined in system_arguments.h.
template <class Schema, class System>
struct system_site;

// Hides that all of a scene is one object. Clang otherwise gives up on a loop over arrays whose
// strides differ, where for separate objects it vectorises behind a quick check for overlap.
// GCC otherwise loads a scattered component field by field, but cannot vectorise a loop with this.
template <class T>
RECS_INLINE T& hide_origin(T& object, [[maybe_unused]] bool scattered) {
    T* address = __builtin_addressof(object);
#if defined(__clang__)
    __asm__("" : "+r"(address));
#elif defined(__GNUC__)
    // With -Og it may not be a constant, and then it is not worth a test.
    if (__builtin_constant_p(scattered) && scattered) {
        __asm__("" : "+r"(address));
    }
#endif
    return *address;
}

template <class Parameter>
struct argument {
    static_assert(never<Parameter>, "recs: this kind of parameter has no specialisation of detail::argument");
};

// What an argument needs unless it says otherwise.
struct plain_argument {
    static constexpr bool needs_match_count = false;  // In call_site::total.
    static constexpr bool needs_rank = false;         // In call_site::rank.
    static constexpr bool appends = false;            // So the order of calls shows.
    static constexpr bool queues_commands = false;
    static constexpr bool is_view = false;
    static constexpr bool is_output = false;  // It has one of the system's lists: see system_arguments.h.
};

// A component is given in place. A copy for each call would let GCC store whole vectors where a system
// writes one field, but it slows some bodies that branch.
template <class T>
struct argument<T&> : plain_argument {
    template <class Schema>
    static RECS_INLINE T& at(const call_site<Schema>& site, [[maybe_unused]] std::size_t slot) {
        using type = std::remove_const_t<T>;
        if constexpr (is_component_of<Schema, type>) {
            if (managed<T> && !std::is_const_v<T> && site.output_aside == id_of<Schema, type>()) {
                return storage_policy::at<type>(column{site.scene.tables(), site.output_aside}.placeholder(),
                                                0);
            }
            type& first = detail::hide_origin(site.scene.template value<type>(0), site.scattered);
            return storage_policy::at<type>(__builtin_addressof(first), slot);
        } else {
            return detail::hide_origin(site.scene.template resource<type>(), false);
        }
    }
};

// A rejected component gives no access, and its slot may never have been committed.
template <class C>
struct argument<C&&> : plain_argument {
    template <class Schema>
    static RECS_INLINE C&& at(const call_site<Schema>& site, std::size_t) {
        constexpr std::uint64_t placeholder =
            schema_layout<Schema>::parts.columns[id_of<Schema, C>()].placeholder;
        return static_cast<C&&>(*site.scene.tables().template at<C>(placeholder));
    }
};

template <>
struct argument<index> : plain_argument {
    template <class Schema>
    static RECS_INLINE index at(const call_site<Schema>& site, std::size_t slot) {
        return order{site.scene.tables()}.index_of(slot);
    }
};

template <>
struct argument<cursor> : plain_argument {
    static constexpr bool needs_rank = true;

    template <class Schema>
    static RECS_INLINE cursor at(const call_site<Schema>& site, std::size_t) {
        return {site.rank};
    }
};

template <>
struct argument<count> : plain_argument {
    static constexpr bool needs_match_count = true;

    template <class Schema>
    static RECS_INLINE count at(const call_site<Schema>& site, std::size_t) {
        return {site.total};
    }
};

template <>
struct argument<entity> : plain_argument {
    template <class Schema>
    static RECS_INLINE entity at(const call_site<Schema>& site, std::size_t slot) {
        return slots{site.scene.tables()}.handle(slot);
    }
};

// Lets a temporary bind to a reference parameter for the length of the call.
template <class T>
struct as_lvalue {
    T value;
    RECS_ALWAYS_INLINE operator T&() { return value; }
};

template <class... Terms>
struct argument<view<Terms...>> : plain_argument {
    static constexpr bool is_view = true;

    template <class Schema>
    static RECS_INLINE view<Terms...> at(const call_site<Schema>& site, std::size_t) {
        return site.scene.template view<Terms...>();
    }
};

template <class... Terms>
struct argument<const view<Terms...>&> : argument<view<Terms...>> {};

// A parameter that is a value, taken by mutable reference.
template <class Value>
struct lvalue_argument : argument<Value> {
    template <class Schema>
    static RECS_INLINE as_lvalue<Value> at(const call_site<Schema>& site, std::size_t slot) {
        return {argument<Value>::at(site, slot)};
    }
};

template <class... Terms>
struct argument<view<Terms...>&> : lvalue_argument<view<Terms...>> {};

template <class Link, class C>
struct argument<target<Link, C>> : plain_argument {
    static constexpr bool is_view = true;

    template <class Schema>
    static RECS_INLINE target<Link, C> at(const call_site<Schema>& site, std::size_t slot) {
        const scene_tables tables = site.scene.tables();
        constexpr component_id link = id_of<Schema, Link>();
        if (!is_present(tables, link, slot)) {
            return {};
        }
        const std::size_t other =
            slots{tables}.slot_of(link_table::of(tables, link)
                                      .row()
                                      .target_in(__builtin_addressof(site.scene.template value<Link>(slot))));
        if (!is_present(tables, id_of<Schema, C>(), other)) {
            return {};
        }
        loans{site.scene}.template lend<C>(other);
        C* const found = __builtin_addressof(site.scene.template value<C>(other));
        RECS_ASSUME(found != nullptr);
        return target<Link, C>{found};
    }
};

template <class Link, class C>
struct argument<const target<Link, C>&> : argument<target<Link, C>> {};

template <class Link, class C>
struct argument<target<Link, C>&> : lvalue_argument<target<Link, C>> {};

template <class Link, class... Terms>
struct argument<linked<Link, Terms...>> : plain_argument {
    static constexpr bool is_view = true;

    template <class Schema>
    static RECS_INLINE linked<Link, Terms...> at(const call_site<Schema>& site, std::size_t slot) {
        const scene_tables tables = site.scene.tables();
        return {site.scene.template view<with<Link>, Terms...>(),
                link_table::of(tables, id_of<Schema, Link>()).nodes(), order{tables}.index_of(slot)};
    }
};

template <class Link, class... Terms>
struct argument<const linked<Link, Terms...>&> : argument<linked<Link, Terms...>> {};

template <class Link, class... Terms>
struct argument<linked<Link, Terms...>&> : lvalue_argument<linked<Link, Terms...>> {};

template <class Schema, class... Cs>
RECS_PER_LIBRARY inline constexpr component_id id_array[] = {id_of<Schema, Cs>()..., 0};

template <class... Cs>
struct argument<commands<Cs...>&> : plain_argument {
    static constexpr bool appends = true;
    static constexpr bool queues_commands = true;

    template <class Schema>
    static RECS_INLINE as_lvalue<commands<Cs...>> at(const call_site<Schema>& site, std::size_t slot) {
        return {{*site.queue, {id_array<Schema, Cs...>}, site.chunks_before + slot / chunk_slots}};
    }
};

template <class E>
struct argument<send<E>&> : plain_argument {
    static constexpr bool appends = true;
    static constexpr bool is_output = true;

    // Of a hook.
    template <class Schema>
    static RECS_INLINE as_lvalue<send<E>> at(const call_site<Schema>& site, std::size_t) {
        return {send<E>{site.scene.state().template log_of<E>().outbox}};
    }

    template <class Schema, class System>
    static RECS_INLINE as_lvalue<send<E>> at(const system_site<Schema, System>& site, std::size_t) {
        return {send<E>{site.template output<send<E>&>()}};
    }

    template <class Schema>
    static void hand_over(scene_core<Schema> scene, object_list& outbox) {
        scene.state().template log_of<E>().post(outbox, true);
    }
};

template <class Signature>
struct caller;

template <class Result, class... Parameters>
struct caller<Result(Parameters...)> {
    using result = Result;
    using positions = std::index_sequence_for<Parameters...>;

    static constexpr bool needs_match_count = (argument<Parameters>::needs_match_count || ...);
    static constexpr bool needs_rank = (argument<Parameters>::needs_rank || ...);
    static constexpr bool appends = (argument<Parameters>::appends || ...);
    static constexpr bool queues_commands = (argument<Parameters>::queues_commands || ...);
    static constexpr bool takes_view = (argument<Parameters>::is_view || ...);

    template <class Callable, class Site>
    static RECS_INLINE Result call([[maybe_unused]] const Site& site, [[maybe_unused]] std::size_t slot) {
        return Callable::function(argument<Parameters>::at(site, slot)...);
    }
};

}  // namespace recs::detail
