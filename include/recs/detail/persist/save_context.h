// What the parts share while they are saved or loaded.
#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "recs/detail/persist/convert.h"
#include "recs/detail/persist/frame_reader.h"
#include "recs/detail/persist/saved_order.h"
#include "recs/detail/persist/sections.h"

namespace recs::detail {

struct save_report {
    std::string refusal;  // Why the scene cannot be saved, or empty.
    std::vector<std::string> dropped;
};

// What the components of a save say of one link.
struct loaded_link {
    struct holder {
        index own;
        entity target;
    };

    const char* name = nullptr;
    // Of the component that its values come from. Empty if its target is no longer the same field.
    std::optional<std::string> name_in_save;
    std::vector<holder> holders;
    std::size_t dropped = 0;
};

struct load_context {
    explicit load_context(std::istream& stream) : in{stream} {}

    frame_reader in;  // Also holds the first fault.
    section_reader sections{in};
    saved_order order;
    // Only for a schema with links: by component, and the handles of the created slots.
    std::vector<loaded_link> links;
    std::vector<entity> created;
    // What the save has and the schema lacks.
    std::vector<std::string> dropped_fields;
    std::vector<std::string> dropped_types;
    std::vector<std::string> dropped_sections;
    converter values{in, dropped_fields};
};

}  // namespace recs::detail
