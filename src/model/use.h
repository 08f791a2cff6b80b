// A use is what one parameter does with one component or resource. The rules lower each parameter into
// uses once, and the schedule is derived from those.
//
//   Parameter              Reach       Match     Access
//   const C&, C&           own entity  required  read, write
//   C&, returned to set    own entity  optional  write
//   C&&                    own entity  rejected  none
//   const R&, R&           any entity  required  read, write
//   view<const C, C>       any entity  required  read, write
//   view<with<C>>          any entity  required  none
//   view<without<C>>       any entity  rejected  none
//   commands<C>            any entity  optional  append
#pragma once

#include <compare>
#include <cstddef>

namespace recs::gen::model {

enum class datum_kind { component, resource };

struct datum {
    datum_kind kind = datum_kind::component;
    std::size_t id = 0;  // Among the schema's components, or among its resources.

    friend auto operator<=>(const datum&, const datum&) = default;
};

constexpr datum component_datum(std::size_t id) {
    return {datum_kind::component, id};
}

// Whose data one call can touch. The calls for all entities share a resource, so its reach is any.
enum class reach { own_entity, any_entity };

// Whether an entity must hold the component to be visited, by the system or by its view.
enum class match { required, optional, rejected };

// What happens to the value. To append is to queue a change that is applied after the pass.
enum class access { none, read, write, append };

struct use {
    datum data;
    model::reach reach = model::reach::own_entity;
    model::match match = model::match::required;
    model::access access = model::access::read;

    [[nodiscard]] constexpr bool is_of_component() const { return data.kind == datum_kind::component; }
    [[nodiscard]] constexpr bool reaches_any() const { return reach == model::reach::any_entity; }
    [[nodiscard]] constexpr bool is_required() const { return match == model::match::required; }
    [[nodiscard]] constexpr bool is_rejected() const { return match == model::match::rejected; }
    [[nodiscard]] constexpr bool writes() const { return access == model::access::write; }

    // It decides which entities the system itself visits.
    [[nodiscard]] constexpr bool is_in_filter() const {
        return !reaches_any() && match != model::match::optional;
    }
};

}  // namespace recs::gen::model
