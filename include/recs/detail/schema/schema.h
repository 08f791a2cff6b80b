// The words that generated headers are written in. Checked-in headers depend on every name and
// parameter here, so a change needs a new header format beside the old one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "recs/detail/base/list.h"
#include "recs/detail/schema/shape.h"
#include "recs/detail/schema/staleness.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

// Specialised with: capacity, group_type, components, storage, transients, resources, hooks,
// system_count, queues_commands and schedule.
template <class Schema>
struct schema {
    static_assert(never<Schema>, "recs: include the header that recs-gen generates for this schema");
};

// Specialised for each marked type, from `component` or `resource`.
template <class T>
struct marked {
    using owner = void;
    static constexpr bool is_component = false;
    static constexpr component_id id = 0;
};

template <class Schema, component_id Id>
struct component {
    using owner = Schema;
    static constexpr bool is_component = true;
    static constexpr component_id id = Id;
};

template <class Schema>
struct resource : marked<void> {
    using owner = Schema;
};

template <class C>
void construct_default(void* where) {
    ::new (where) C{};
}

template <class C>
constexpr component_row row(const char* name, component_id parent, component_id subtree_end, unsigned flags) {
    static_assert(alignof(C) <= pages::smallest_size,
                  "recs: a component cannot be aligned beyond 4096 bytes");
    component_row made{name, std::is_empty_v<C> ? 0 : sizeof(C), alignof(C), nullptr, parent, subtree_end,
                       flags};
    if constexpr (!std::is_trivially_default_constructible_v<C>) {
        made.construct = construct_default<C>;
    }
    return made;
}

template <component_id... Ids>
struct ids {};

enum system_flags : unsigned {
    once = 1,
    // Pure, and no call depends on an earlier one: its matches can be spread over threads.
    divisible = 2,
    // Something can see or make flips during its pass, so they are applied one entity at a time.
    observed = 4,
};

template <class Signature, Signature* Function>
struct callable {
    using signature = Signature;
    static constexpr Signature* function = Function;
};

// `Position` is its place in the tick. The generated struct adds its `name`.
template <std::size_t Position, class Signature, Signature* Function, class Required, class Rejected,
          unsigned Flags>
struct system : callable<Signature, Function> {
    using required = Required;
    using rejected = Rejected;
    static constexpr std::size_t position = Position;
    static constexpr unsigned flags = Flags;
};

enum class moment { on_set, on_reset };

template <moment When, component_id Component, class Signature, Signature* Function>
struct hook : callable<Signature, Function> {
    static constexpr moment when = When;
    static constexpr component_id component = Component;
};

// Consecutive systems that go through memory together.
template <class... Systems>
struct sweep {};

inline constexpr std::size_t sweep_limit = 16;

// Consecutive sweeps that may run side by side.
template <class... Sweeps>
struct wave {};

// Its systems have the positions [First, Last).
template <std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
struct group {};

template <class Schema, class T>
inline constexpr bool is_resource_of =
    std::is_same_v<typename marked<T>::owner, Schema> && !marked<T>::is_component;

// Gives a valid id even when it fails, so that the assertion is the only error.
template <class Schema, class C>
constexpr component_id id_of() {
    using mark = marked<std::remove_const_t<C>>;
    constexpr bool known = std::is_same_v<typename mark::owner, Schema> && mark::is_component;
    static_assert(known, "recs: this type is not a component of the scene's schema");
    return known ? mark::id : 0;
}

template <class Schema>
struct schema_layout {
    static constexpr auto components = static_cast<component_id>(schema<Schema>::components::size);

    struct built {
        column_place columns[components + 1];
        scene_layout layout;
    };

    static constexpr built parts = [] {
        built made{};
        made.layout =
            layout_builder{schema<Schema>::capacity, schema<Schema>::storage, components}.build(made.columns);
        return made;
    }();

    static constexpr scene_layout layout = [] {
        scene_layout linked = parts.layout;
        linked.columns = parts.columns;
        return linked;
    }();

    static_assert(layout.end <= ~std::size_t{0} / 2,
                  "recs: the scene does not fit this platform's address space; lower entity_capacity");
};

}  // namespace recs::detail
