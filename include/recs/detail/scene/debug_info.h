// What cmake/recs-gdb.py needs to read a scene: a constant for each schema, which it finds by name. No code
// reads it. The script also knows the names in storage/layout.h and parts/resources.h.
#pragma once

#include "recs/detail/scene/state.h"
#include "recs/detail/schema/schema_layout.h"

namespace recs::detail {

template <class... Ts>
auto as_parameters(list<Ts...>) -> void (*)(Ts*...);

template <class Schema>
struct debug_info {
    const scene_layout* layout;
    const char* resource_names[schema<Schema>::resources::size + 1];

    // These are null, and only put types in the debug information. gdb cannot list a template's pack.
    scene_state<Schema>* state = nullptr;
    slot_totals* totals = nullptr;
    link_node* node = nullptr;
    decltype(as_parameters(typename schema<Schema>::components{})) components = nullptr;

    RECS_PER_LIBRARY static const debug_info instance;

    template <class... Rs>
    static constexpr debug_info describe(list<Rs...>) {
        return {&schema_layout<Schema>::layout, {stored_as<Schema, Rs>::recs_names[0]..., nullptr}};
    }
};

template <class Schema>
constinit const debug_info<Schema> debug_info<Schema>::instance =
    describe(typename schema<Schema>::resources{});

// Neither the optimiser nor the linker can then drop it.
template <class Schema>
RECS_INLINE void keep_debug_info() {
#if defined(__GNUC__) && !defined(__wasm__)
    __asm__("" : : "r"(&debug_info<Schema>::instance));
#endif
}

}  // namespace recs::detail
