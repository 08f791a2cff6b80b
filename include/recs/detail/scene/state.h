// The one list of a scene's state parts. init(), shrink_to_fit(), snapshots, checksums, saves and loads
// each go through it in order, and know no part by name. parts/part.h says what a part must have.
#pragma once

#include <type_traits>

#include "recs/detail/base/list.h"
#include "recs/detail/scene/parts/changes.h"
#include "recs/detail/scene/parts/commands.h"
#include "recs/detail/scene/parts/components.h"
#include "recs/detail/scene/parts/dropped_creates.h"
#include "recs/detail/scene/parts/events.h"
#include "recs/detail/scene/parts/links.h"
#include "recs/detail/scene/parts/match_caches.h"
#include "recs/detail/scene/parts/occupancy.h"
#include "recs/detail/scene/parts/packing.h"
#include "recs/detail/scene/parts/resources.h"
#include "recs/detail/scene/parts/scratch.h"
#include "recs/detail/scene/parts/slots.h"
#include "recs/detail/schema/lookup.h"

namespace recs::detail {

// This is the order of a save's bytes and of a checksum's, so the parts that have any must keep it.
// Resources are last so that they are destroyed first, since a destructor may still call the scene.
template <class Schema, class... More>
using part_list =
    list<dropped_creates_part, slots_part, components_part, occupancy_part,
         std::conditional_t<packed_schema<Schema>, packing_part, no_packing_part>,
         std::conditional_t<has_links<Schema>, links_part<Schema>, no_links_part>, commands_part<Schema>,
         std::conditional_t<has_events<Schema>, events_part<Schema>, no_events_part>,
         std::conditional_t<has_watches<Schema>, changes_part<Schema>, no_changes_part>,
         match_caches_part<Schema>, scratch_part<Schema>, More..., resources_part<Schema>>;

// Specialised for a schema that has more.
template <class Schema>
struct state_parts {
    using type = part_list<Schema>;
};

template <class Schema>
using parts_of = typename state_parts<Schema>::type;

// It has no member of its own, and every table needs an owner, so state can be added only to a part.
template <class Schema, class Parts = parts_of<Schema>>
struct scene_state;

template <class Schema, class... Parts>
struct scene_state<Schema, list<Parts...>> : Parts... {
    static_assert((check_part<Parts, scene_core<Schema>>() && ...));
    static_assert(each_table_has_one_owner<Parts...>(),
                  "recs: each of table_offsets must be in the `owned_tables` of one state part");

    void clear(scene_core<Schema> scene) { (static_cast<Parts&>(*this).clear(scene), ...); }
    void shrink(scene_core<Schema> scene) { (static_cast<Parts&>(*this).shrink(scene), ...); }
};

}  // namespace recs::detail
