// What the runtime asks of a generated schema: a type's id, and the layout of its scenes.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/schema/schema.h"
#include "recs/detail/storage/layout.h"

namespace recs::detail {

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
