// A use is what one parameter does with one component, resource or event. The rules lower each parameter into
// uses once, and the schedule is derived from those.
//
//   Parameter              Reach       Match     Access
//   const C&, C&           own entity  required  read, write
//   C&, returned to set    own entity  optional  write
//   const C*, C*           own entity  nullable  read, write
//   with, added, changed   own entity  required  none
//   C&&, without, removed  own entity  rejected  none
//   any_of<A, B>           own entity  one_of    none
//   const R&, R&           any entity  required  read, write
//   reduce<R, merge>       any entity  required  reduce
//   view<...>              any entity  as above  as above; maybe<C> is nullable
//   target<L, const C>     any entity  nullable  read, of both
//   linked<L, ...>         any entity  as a view, which also reads L
//   commands<C>, send<E>   any entity  optional  append
//   inbox<E>               own entity  required  read
//   events<E>              any entity  optional  read
#pragma once

#include <compare>
#include <cstddef>
#include <optional>

namespace recs::gen::model {

enum class datum_kind { component, resource, event };

struct datum {
    datum_kind kind = datum_kind::component;
    std::size_t id = 0;  // Among the schema's components, its resources or its events.

    friend auto operator<=>(const datum&, const datum&) = default;
};

constexpr datum component_datum(std::size_t id) {
    return {datum_kind::component, id};
}

// Whose data one call can touch. The calls for all entities share a resource, so its reach is any.
enum class reach { own_entity, any_entity };

// Whether an entity must hold the component to be visited, by the system or by its view. A call can tell
// whether a `nullable` one is there, and cannot tell of an `optional` one.
enum class match { required, optional, rejected, nullable, one_of };

// What happens to the value. To append is to queue something for after the pass.
enum class access { none, read, write, append, reduce };

// What must have happened to the component since the system last ran.
enum class watch { none, added, changed, removed };

struct use {
    datum data;
    model::reach reach = model::reach::own_entity;
    model::match match = model::match::required;
    model::access access = model::access::read;
    model::watch watch = model::watch::none;
    std::size_t term = 0;       // Among those of a view. The components of one any_of share it.
    bool in_condition = false;  // It is over before the pass begins.
    // It reaches only the entity's target, or its holders, by this link.
    std::optional<std::size_t> along = {};

    [[nodiscard]] constexpr bool is_of_component() const { return data.kind == datum_kind::component; }
    [[nodiscard]] constexpr bool is_of_event() const { return data.kind == datum_kind::event; }
    [[nodiscard]] constexpr bool reaches_any() const { return reach == model::reach::any_entity; }
    [[nodiscard]] constexpr bool is_required() const { return match == model::match::required; }
    [[nodiscard]] constexpr bool is_rejected() const { return match == model::match::rejected; }
    [[nodiscard]] constexpr bool is_nullable() const { return match == model::match::nullable; }
    [[nodiscard]] constexpr bool is_alternative() const { return match == model::match::one_of; }
    [[nodiscard]] constexpr bool watches() const { return watch != model::watch::none; }
    [[nodiscard]] constexpr bool reduces() const { return access == model::access::reduce; }
    [[nodiscard]] constexpr bool writes() const { return access == model::access::write || reduces(); }
    [[nodiscard]] constexpr bool sends() const { return is_of_event() && access == model::access::append; }
    [[nodiscard]] constexpr bool receives() const { return is_of_event() && access == model::access::read; }
    [[nodiscard]] constexpr bool is_inbox() const { return receives() && !reaches_any(); }

    // It is of a component that decides which entities the system itself visits.
    [[nodiscard]] constexpr bool is_in_filter() const {
        return is_of_component() && !reaches_any() && match != model::match::optional && !is_nullable();
    }

    // An entity that meets it holds some component.
    [[nodiscard]] constexpr bool needs_presence() const {
        return is_of_component() && (is_required() || is_alternative());
    }

    // Only a live entity meets it, even one that holds nothing.
    [[nodiscard]] constexpr bool needs_life() const { return is_inbox() || watch == model::watch::removed; }
};

}  // namespace recs::gen::model
