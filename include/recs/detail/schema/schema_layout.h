// The layout of a schema's scenes, as constants.
#pragma once

#include <cstddef>

#include "recs/detail/schema/lookup.h"
#include "recs/detail/storage/layout_builder.h"

namespace recs::detail {

template <class Schema>
struct schema_layout {
    static constexpr auto components = static_cast<component_id>(schema<Schema>::components::size);

    // `layout` must point to the columns, which only a finished constant can be the target of.
    struct built {
        column_layout columns[components + 1];
        watch_layout watches[schema_extras<Schema>::watches.size() + 1];
        link_layout links[schema_extras<Schema>::links.size() + 1];
        scene_layout layout;
    };

    RECS_PER_LIBRARY static constexpr built parts = [] {
        built made{};
        // GCC 12 can lose the member's own initialiser, and leave zero in some of the array.
        for (column_layout& each : made.columns) {
            each.first_watch = no_watch;
            each.link = no_link;
        }
        layout_builder builder{schema<Schema>::capacity, packed_schema<Schema>, schema<Schema>::storage,
                               components};
        for (const watch_row& each : schema_extras<Schema>::watches) {
            builder.add_watch(each, made.watches, made.columns);
        }
        for (const link_row& each : schema_extras<Schema>::links) {
            builder.add_link(each, made.links, made.columns);
        }
        made.layout = builder.build(made.columns, made.links,
                                    schema_extras<Schema>::readers.size() +
                                        schema_extras<Schema>::handle_holders::size);
        return made;
    }();

    RECS_PER_LIBRARY static constexpr scene_layout layout = [] {
        scene_layout linked = parts.layout;
        linked.columns = parts.columns;
        linked.watches = parts.watches;
        linked.links = parts.links;
        return linked;
    }();

    static_assert(layout.end <= ~std::size_t{0} / 2,
                  "recs: the scene does not fit this platform's address space; lower entity_capacity");
};

}  // namespace recs::detail
