// The parameters that depend on which system takes them: optional components, filters, ranges of events, and
// parts of a resource.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "recs/detail/scene/arguments.h"
#include "recs/filters.h"
#include "recs/reduce.h"

namespace recs::detail {

template <bool Wanted, class T>
using listed_if = std::conditional_t<Wanted, list<T>, list<>>;

template <class Signature>
struct parameter_lists;

template <class Result, class... Parameters>
struct parameter_lists<Result(Parameters...)> {
    // Each gathers objects in a list during a pass, and hands them over after it.
    using outputs = decltype((list<>{} + ... + listed_if<argument<Parameters>::is_output, Parameters>{}));
    using optionals = decltype((list<>{} + ... + listed_if<std::is_pointer_v<Parameters>, Parameters>{}));
};

// What the loop around a call knows of its optional components, with a bit for each.
struct known_presence {
    unsigned known = 0;
    unsigned present = 0;
};

template <class Schema, class System>
struct system_site : call_site<Schema> {
    using lists = parameter_lists<typename System::signature>;

    object_list* outputs = nullptr;
    std::array<void*, lists::outputs::size> parts{};  // The current one, of each output that is a reduce.
    known_presence optionals{};

    template <class Parameter>
    [[nodiscard]] RECS_INLINE object_list& output() const {
        return outputs[place_in<Parameter>(typename lists::outputs{})];
    }
};

template <class T>
struct argument<T*> : plain_argument {
    template <class Schema, class System>
    static RECS_INLINE T* at(const system_site<Schema, System>& site, std::size_t slot) {
        constexpr word bit = bit_of(place_in<T*>(typename system_site<Schema, System>::lists::optionals{}));
        constexpr bool can_be_known =
            place_in<T*>(typename system_site<Schema, System>::lists::optionals{}) < word_bits;
        const bool present = can_be_known && (site.optionals.known & bit) != 0
                                 ? (site.optionals.present & bit) != 0
                                 : is_present(site.scene.tables(), id_of<Schema, T>(), slot);
        if (!present) {
            return nullptr;
        }
        T* const found = __builtin_addressof(argument<T&>::at(site, slot));
        RECS_ASSUME(found != nullptr);
        return found;
    }
};

template <class Filter>
struct filter_argument : plain_argument {
    template <class Schema>
    static RECS_ALWAYS_INLINE Filter at(const call_site<Schema>&, std::size_t) {
        return {};
    }
};

template <class C>
struct argument<with<C>> : filter_argument<with<C>> {};

template <class C>
struct argument<without<C>> : filter_argument<without<C>> {};

template <class... Cs>
struct argument<any_of<Cs...>> : filter_argument<any_of<Cs...>> {};

template <class C>
struct argument<added<C>> : filter_argument<added<C>> {};

template <class C>
struct argument<changed<C>> : filter_argument<changed<C>> {};

template <class C>
struct argument<removed<C>> : filter_argument<removed<C>> {};

// By value or by reference alike.
template <class Range, class E, bool IsInbox>
struct event_range_argument : plain_argument {
    template <class Schema, class System>
    static RECS_INLINE as_lvalue<Range> at(const system_site<Schema, System>& site,
                                           [[maybe_unused]] std::size_t slot) {
        constexpr index reader = find_reader<Schema>(typename System::own_readers{});
        const delivery& own = site.scene.state().deliveries[reader];
        return {{site.scene.state().template log_of<E>().kept,
                 IsInbox ? own.of_slot(record::of_reader(site.scene.tables(), reader), slot) : own.all()}};
    }

private:
    template <class Schema, index... Readers>
    static constexpr index find_reader(ids<Readers...>) {
        constexpr auto rows = schema_extras<Schema>::readers;
        return (0 + ... +
                (rows[Readers].event == event_id_of<Schema, E>() && rows[Readers].is_inbox == IsInbox
                     ? Readers
                     : 0));
    }
};

template <class E>
struct argument<inbox<E>> : event_range_argument<inbox<E>, E, true> {};

template <class E>
struct argument<inbox<E>&> : argument<inbox<E>> {};

template <class E>
struct argument<const inbox<E>&> : argument<inbox<E>> {};

template <class E>
struct argument<events<E>> : event_range_argument<events<E>, E, false> {};

template <class E>
struct argument<events<E>&> : argument<events<E>> {};

template <class E>
struct argument<const events<E>&> : argument<events<E>> {};

template <class R, void (*Merge)(R&, const R&)>
struct argument<reduce<R, Merge>&> : plain_argument {
    static constexpr bool appends = true;
    static constexpr bool is_output = true;

    struct part {
        R value = R();
    };

    template <class Schema, class System>
    static RECS_INLINE as_lvalue<reduce<R, Merge>> at(const system_site<Schema, System>& site, std::size_t) {
        constexpr std::size_t place =
            place_in<reduce<R, Merge>&>(typename system_site<Schema, System>::lists::outputs{});
        return {reduce<R, Merge>{static_cast<part*>(site.parts[place])->value}};
    }

    // One compiled copy, so that floats round alike with and without an executor.
    template <class Schema>
    RECS_KERNEL static void hand_over(scene_core<Schema> scene, object_list& parts) {
        for (const part& each : parts.as<part>()) {
            Merge(scene.template resource<R>(), each.value);
        }
        parts.clear();
    }
};

}  // namespace recs::detail
