// The words that generated headers are written in. Checked-in headers depend on every name and
// parameter here, so a change needs a new header format beside the old one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "recs/detail/base/list.h"
#include "recs/detail/schema/routes.h"
#include "recs/detail/schema/shape.h"
#include "recs/detail/schema/staleness.h"
#include "recs/detail/storage/component_row.h"
#include "recs/entity.h"

namespace recs::detail {

// Specialised with: capacity, group_type, components, storage, transients, resources, hooks,
// system_count, queues_commands and schedule. Where they apply, also: packed, links, load_hooks, event_types
// with ticks_kept, compared_types, watches, readers, output_count, and for provisional handles
// handle_holders, hook_holders and spawners.
template <class Schema>
struct RECS_PER_LIBRARY schema {
    static_assert(never<Schema>, "recs: include the header that recs-gen generates for this schema");
};

// Specialised for each marked struct, from `component`, `resource` or `event`.
template <class T>
struct marked {
    using owner = void;
    static constexpr bool is_component = false;
    static constexpr bool is_event = false;
    static constexpr component_id id = 0;
};

// What a type is in one schema. Specialised for each marked alias and enum, since several schemas may have
// those, from `component` or `resource` and from `stored_shape`. Each also declares an overload of
// any_mark(), for code that knows no schema.
template <class Schema, class T>
struct marked_in
    : std::conditional_t<std::is_same_v<typename marked<T>::owner, Schema>, marked<T>, marked<void>> {};

template <class Schema, component_id Id>
struct component {
    using owner = Schema;
    static constexpr bool is_component = true;
    static constexpr bool is_event = false;
    static constexpr component_id id = Id;
};

template <class Schema>
struct resource : marked<void> {
    using owner = Schema;
};

template <class Schema, index Id>
struct event : resource<Schema> {
    static constexpr bool is_event = true;
    static constexpr index event_id = Id;
};

// One parameter that is recs::inbox or recs::events.
struct reader_row {
    index event = 0;
    bool is_inbox = false;
    const char* system = "";  // Its name in saves.
};

template <class C>
constexpr component_row row(const char* name, component_id parent, component_id subtree_end, unsigned flags) {
    static_assert(alignof(C) <= pages::smallest_size,
                  "recs: a component cannot be aligned beyond 4096 bytes");
    return {name, storage_policy::of<C>((flags & relaxed) != 0), parent, subtree_end,
            managed<C> ? flags | fresh : flags};
}

template <component_id... Ids>
struct ids {};

// What a system's filter may have besides its required and rejected components: `ids` for any of those, a
// slot in the record of a watch or of a reader, and a slot that is in use.
template <index Watch>
struct watching {};

template <index Reader>
struct addressed {};

struct living {};

// A system's tree_order.
template <component_id Link>
struct parents_first {
    static constexpr component_id link = Link;
    static constexpr bool goes_down = true;
};

template <component_id Link>
struct children_first : parents_first<Link> {
    static constexpr bool goes_down = false;
};

enum system_flags : unsigned {
    once = 1,
    // Pure, and no call depends on an earlier one: its matches can be spread over threads.
    divisible = 2,
    // Something can see or make flips during its pass, so they are applied one entity at a time.
    observed = 4,
    // It sees only the values of its parameters, and cannot tell how often it is called. No sweep
    // beside its own writes what it uses, or uses what it writes, on any entity.
    copyable = 8,
};

template <class Signature, Signature* Function>
struct callable {
    using signature = Signature;
    static constexpr Signature* function = Function;
};

// `Position` is its place in the tick. The generated struct adds its `name`, and replaces the defaults below.
template <std::size_t Position, class Signature, Signature* Function, class Required, class Rejected,
          unsigned Flags>
struct system : callable<Signature, Function> {
    using required = Required;
    using rejected = Rejected;
    static constexpr std::size_t position = Position;
    static constexpr unsigned flags = Flags;

    using more_terms = list<>;
    using conditions = list<>;
    using tree_order = void;
    using own_readers = ids<>;
    static constexpr index first_output = 0;  // Among the schema's, of which each send and reduce has one.
    // What it may put provisional handles in: components of the entity that it visits, and anything else.
    using own_holders = list<>;
    using shared_holders = list<>;
};

enum class moment { on_set, on_reset, on_load };

// Of an on_load hook that runs once.
inline constexpr component_id no_component = ~component_id{0};

template <moment When, component_id Component, class Signature, Signature* Function>
struct hook : callable<Signature, Function> {
    static constexpr moment when = When;
    static constexpr component_id component = Component;
};

// Consecutive systems that go through memory together.
template <class... Systems>
struct sweep {};

// The most systems that the generator fuses into one sweep. A task has a bit and a queue for each.
inline constexpr std::size_t sweep_limit = 16;

// Consecutive sweeps that may run side by side.
template <class... Sweeps>
struct wave {};

// Its systems have the positions [First, Last).
template <std::int64_t Value, std::size_t First, std::size_t Last, class... Waves>
struct group {};

}  // namespace recs::detail
