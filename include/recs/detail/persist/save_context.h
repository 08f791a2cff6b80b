// What the parts share while they are saved or loaded.
#pragma once

#include <cstddef>
#include <istream>
#include <string_view>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/persist/saved_order.h"
#include "recs/detail/persist/sections.h"

namespace recs::detail {

struct save_report {
    arena memory;
    std::string_view refusal;  // Why the scene cannot be saved, or empty.
    text_list dropped;
};

// What the components of a save say of one link.
struct loaded_link {
    struct holder {
        index own;
        entity target;
    };

    const char* name = nullptr;
    // Of the component that its values come from. Null if its target is no longer the same field.
    const std::string_view* name_in_save = nullptr;
    arena_list<holder> holders;
    std::size_t dropped = 0;
};

struct load_context {
    RECS_NOINLINE explicit load_context(std::istream& stream) : in{stream} {}

    frame_reader in;  // Also holds the first fault.
    section_reader sections{in};
    saved_order order;
    // Only for a schema with links: by component, and the handles of the created slots.
    arena_list<loaded_link> links;
    arena_list<entity> created;
    // What the save has and the schema lacks.
    text_list dropped_fields;
    text_list dropped_types;
    text_list dropped_sections;
    converter values{in, dropped_fields};
};

}  // namespace recs::detail
