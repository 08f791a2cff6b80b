// One queued command, as bytes: a `command`, the ids that a create lists, and then its payloads. Flat data
// lies among the bytes, and managed values lie in boxes beside them. A spawn is a create with values, whose
// first box has its prefab.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "recs/detail/scene/boxed_values.h"
#include "recs/detail/scene/queued_prefab.h"
#include "recs/detail/storage/layout.h"
#include "recs/entity.h"

namespace recs::detail {

// `rewrite` says that an entity's component holds a provisional handle of an earlier command.
enum class operation : std::uint16_t {
    create,
    create_with_values,
    spawn,
    destroy,
    set,
    set_value,
    reset,
    rewrite
};

struct command {
    std::uint64_t target;    // A handle's bits, or an index. For a create, its provisional handle.
    component_id component;  // For a create, how many it lists.
    operation what;
    std::uint16_t by_index;

    [[nodiscard]] RECS_INLINE bool is_create() const { return what <= operation::spawn; }
    [[nodiscard]] RECS_INLINE bool lists_values() const { return is_create() && what != operation::create; }
};

RECS_INLINE command command_for(operation what, component_id c, entity e) {
    return {e.bits(), c, what, 0};
}
RECS_INLINE command command_for(operation what, component_id c, index i) {
    return {i, c, what, 1};
}

// Goes through the payloads of a queue.
struct payload_cursor {
    std::byte* bytes;
    const boxed_value* boxes;

    // Null for a value that a snapshot left out.
    RECS_INLINE std::byte* take(scene_tables tables, component_id c) {
        if (tables.is_managed(c)) {
            return static_cast<std::byte*>(boxes++->object);
        }
        return std::exchange(bytes, bytes + tables.row(c).policy.size());
    }
};

struct queued_command : command {
    std::byte* listed;        // It follows the command's own bytes.
    payload_cursor payloads;  // At the first.

    // Null for an empty prefab.
    [[nodiscard]] const queued_prefab* spawned() const {
        return static_cast<const queued_prefab*>(payloads.boxes[-1].object);
    }

    void replace_target(entity e) {
        target = e.bits();
        std::memcpy(listed - sizeof(command) + offsetof(command, target), &target, sizeof target);
    }

    // Calls f(component, payload) for each of its values.
    template <class F>
    RECS_INLINE void for_each_payload(scene_tables tables, F&& f) const {
        payload_cursor next = payloads;
        if (what == operation::set_value) {
            f(component, next.take(tables, component));
        }
        for (std::size_t i = 0; lists_values() && i < component; ++i) {
            f(listed_id(i), next.take(tables, listed_id(i)));
        }
    }

    [[nodiscard]] component_id listed_id(std::size_t i) const {
        component_id c = 0;
        std::memcpy(&c, listed + i * sizeof c, sizeof c);
        return c;
    }
};

}  // namespace recs::detail
