// Calls a system or hook with the argument that each parameter type asks for.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/commands.h"
#include "recs/detail/scene/core.h"
#include "recs/entity.h"
#include "recs/view.h"

namespace recs::detail {

template <class Schema>
struct call_site {
    scene_core<Schema> scene;
    command_queue* queue = nullptr;
    index rank = 0;
    index total = 0;
    bool scattered = false;  // The loop around the call jumps from slot to slot.
};

// Hides that all of a scene is one object. Clang otherwise gives up on a loop over arrays whose
// strides differ, where for separate objects it vectorises behind a quick check for overlap.
// GCC otherwise loads a scattered component field by field, but cannot vectorise a loop with this.
template <class T>
RECS_INLINE T& apart(T& object, [[maybe_unused]] bool scattered) {
    T* address = &object;
#if defined(__clang__)
    __asm__("" : "+r"(address));
#elif defined(__GNUC__)
    if (scattered) {
        __asm__("" : "+r"(address));
    }
#endif
    return *address;
}

template <class Parameter>
struct argument;

template <class T>
struct argument<T&> {
    template <class Schema>
    static RECS_INLINE T& at(const call_site<Schema>& site, [[maybe_unused]] std::size_t slot) {
        using type = std::remove_const_t<T>;
        if constexpr (marked<type>::is_component) {
            type& first = detail::apart(site.scene.template value<type>(0), site.scattered);
            return storage_policy::at<type>(&first, slot);
        } else {
            return detail::apart(site.scene.template resource<type>(), false);
        }
    }
};

// A rejected component gives no access, and its slot may never have been committed.
template <class C>
struct argument<C&&> {
    template <class Schema>
    static RECS_INLINE C&& at(const call_site<Schema>& site, std::size_t) {
        constexpr std::uint64_t placeholder = schema_layout<Schema>::parts.columns[marked<C>::id].placeholder;
        return static_cast<C&&>(*site.scene.tables().template at<C>(placeholder));
    }
};

template <>
struct argument<index> {
    template <class Schema>
    static RECS_INLINE index at(const call_site<Schema>&, std::size_t slot) {
        return static_cast<index>(slot);
    }
};

template <>
struct argument<cursor> {
    template <class Schema>
    static RECS_INLINE cursor at(const call_site<Schema>& site, std::size_t) {
        return {site.rank};
    }
};

template <>
struct argument<count> {
    template <class Schema>
    static RECS_INLINE count at(const call_site<Schema>& site, std::size_t) {
        return {site.total};
    }
};

template <>
struct argument<entity> {
    template <class Schema>
    static RECS_INLINE entity at(const call_site<Schema>& site, std::size_t slot) {
        return slots{site.scene.tables()}.handle(slot);
    }
};

// Lets a temporary bind to a reference parameter for the length of the call.
template <class T>
struct lent {
    T value;
    RECS_INLINE operator T&() { return value; }
};

template <class... Terms>
struct argument<view<Terms...>> {
    template <class Schema>
    static RECS_INLINE view<Terms...> at(const call_site<Schema>& site, std::size_t) {
        return site.scene.template view<Terms...>();
    }
};

template <class... Terms>
struct argument<const view<Terms...>&> : argument<view<Terms...>> {};

template <class... Terms>
struct argument<view<Terms...>&> {
    template <class Schema>
    static RECS_INLINE lent<view<Terms...>> at(const call_site<Schema>& site, std::size_t) {
        return {site.scene.template view<Terms...>()};
    }
};

template <class... Cs>
struct argument<commands<Cs...>&> {
    static constexpr component_id listed[] = {marked<Cs>::id..., 0};

    template <class Schema>
    static RECS_INLINE lent<commands<Cs...>> at(const call_site<Schema>& site, std::size_t) {
        return {{*site.queue, {listed}}};
    }
};

template <class Parameter>
inline constexpr bool is_commands = false;

template <class... Cs>
inline constexpr bool is_commands<commands<Cs...>&> = true;

template <class Signature>
struct caller;

template <class Result, class... Parameters>
struct caller<Result(Parameters...)> {
    using result = Result;

    static constexpr bool takes_count = (std::is_same_v<Parameters, count> || ...);
    static constexpr bool takes_commands = (is_commands<Parameters> || ...);

    template <class Callable, class Schema>
    static RECS_INLINE Result call([[maybe_unused]] const call_site<Schema>& site,
                                   [[maybe_unused]] std::size_t slot) {
        return Callable::function(argument<Parameters>::at(site, slot)...);
    }
};

}  // namespace recs::detail
