// What the runtime asks of a generated schema: a type's id, and which features the schema has.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <class Schema, class T>
inline constexpr bool is_component_of = marked_in<Schema, T>::is_component;

template <class Schema, class T>
inline constexpr bool is_event_of = marked_in<Schema, T>::is_event;

template <class Schema, class T>
inline constexpr bool is_resource_of = std::is_same_v<typename marked_in<Schema, T>::owner, Schema> &&
                                       !is_component_of<Schema, T> && !is_event_of<Schema, T>;

// Has `saved` and `recs_names` for a component, resource or event.
template <class Schema, class T>
using stored_as =
    std::conditional_t<requires { marked_in<Schema, T>::recs_names; }, marked_in<Schema, T>, shape<T>>;

// Gives a valid id even when it fails, so that the assertion is the only error.
template <class Schema, class C>
constexpr component_id id_of() {
    using mark = marked_in<Schema, std::remove_const_t<C>>;
    static_assert(mark::is_component, "recs: this type is not a component of the scene's schema");
    return mark::id;
}

template <class Schema, class E>
constexpr index event_id_of() {
    static_assert(is_event_of<Schema, E>, "recs: this type is not an event of the scene's schema");
    if constexpr (is_event_of<Schema, E>) {
        return marked_in<Schema, E>::event_id;
    } else {
        return 0;
    }
}

// id_of(), for a view or a command queue, whose type does not name its schema.
template <class Schema>
struct schema_ids {
    template <class C>
    [[nodiscard]] static constexpr component_id of() {
        return id_of<Schema, C>();
    }
};

template <class Schema>
concept packed_schema = schema<Schema>::packed;

// What a schema's header may leave out, as each is when it does.
template <class Schema>
struct RECS_PER_LIBRARY schema_extras {
    using words = schema<Schema>;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name, not an expression.
#define RECS_LIST_OR_EMPTY(name)                                                                             \
    static constexpr auto find_##name() {                                                                    \
        if constexpr (requires { typename words::name; }) {                                                  \
            return typename words::name{};                                                                   \
        } else {                                                                                             \
            return list<>{};                                                                                 \
        }                                                                                                    \
    }                                                                                                        \
    using name = decltype(find_##name())
    // NOLINTEND(bugprone-macro-parentheses)

    RECS_LIST_OR_EMPTY(event_types);
    RECS_LIST_OR_EMPTY(compared_types);
    RECS_LIST_OR_EMPTY(handle_holders);
    RECS_LIST_OR_EMPTY(hook_holders);
    RECS_LIST_OR_EMPTY(spawners);
#undef RECS_LIST_OR_EMPTY

    static constexpr std::span<const watch_row> watches = [] {
        if constexpr (requires { words::watches; }) {
            return std::span<const watch_row>{words::watches};
        } else {
            return std::span<const watch_row>{};
        }
    }();

    static constexpr std::span<const reader_row> readers = [] {
        if constexpr (requires { words::readers; }) {
            return std::span<const reader_row>{words::readers};
        } else {
            return std::span<const reader_row>{};
        }
    }();

    static constexpr std::span<const link_row> links = [] {
        if constexpr (requires { words::links; }) {
            return std::span<const link_row>{words::links};
        } else {
            return std::span<const link_row>{};
        }
    }();

    static constexpr std::size_t output_count = [] {
        if constexpr (requires { words::output_count; }) {
            return words::output_count;
        } else {
            return 0U;
        }
    }();
};

template <class Schema>
inline constexpr bool has_events = schema_extras<Schema>::event_types::size != 0;

template <class Schema>
inline constexpr bool has_watches = !schema_extras<Schema>::watches.empty();

template <class Schema>
inline constexpr bool has_links = !schema_extras<Schema>::links.empty();

template <class Schema, class C>
inline constexpr bool is_link_of = schema<Schema>::storage[id_of<Schema, C>()].is_link();

// Whether a provisional handle can be left anywhere in a scene.
template <class Schema>
inline constexpr bool keeps_handles = has_events<Schema> || schema_extras<Schema>::handle_holders::size != 0;

// Whether a write of it must be compared with the value before. A const type is never written.
template <class Schema, class C>
inline constexpr bool is_compared = is_component_of<Schema, C> && !tag_type<C> &&
                                    (schema<Schema>::storage[marked_in<Schema, C>::id].flags & compared) != 0;

// Calls f(std::type_identity<C>{}) if the component with that id is among the types.
template <class Schema, class... Ts, class F>
RECS_INLINE void with_component(list<Ts...>, [[maybe_unused]] component_id c, [[maybe_unused]] F&& f) {
    [[maybe_unused]] const auto try_type = [&]<class T>([[maybe_unused]] std::type_identity<T> type) {
        if constexpr (is_component_of<Schema, T>) {
            c == marked_in<Schema, T>::id ? f(type) : void();
        }
    };
    in_order{(try_type(std::type_identity<Ts>{}), 0)...};
}

}  // namespace recs::detail
