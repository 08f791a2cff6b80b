// What the runtime asks of a generated schema: a type's id, and the layout of its scenes.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/schema/schema.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

template <class Schema, class T>
inline constexpr bool is_component_of = marked_in<Schema, T>::is_component;

template <class Schema, class T>
inline constexpr bool is_resource_of =
    std::is_same_v<typename marked_in<Schema, T>::owner, Schema> && !is_component_of<Schema, T>;

// Has `saved` and `recs_names` for a component or resource.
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

template <class Schema>
struct schema_layout {
    static constexpr auto components = static_cast<component_id>(schema<Schema>::components::size);

    // `layout` must point to the columns, which only a finished constant can be the target of.
    struct built {
        column_layout columns[components + 1];
        scene_layout layout;
    };

    static constexpr built parts = [] {
        built made{};
        made.layout = layout_builder{schema<Schema>::capacity, packed_schema<Schema>, schema<Schema>::storage,
                                     components}
                          .build(made.columns);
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
