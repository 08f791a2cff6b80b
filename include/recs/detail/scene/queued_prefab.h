// What a scene and its queues need of a prefab, so that only a program with recs/prefab.h compiles the rest.
#pragma once

#include <cstddef>
#include <span>

#include "recs/detail/storage/layout.h"

namespace recs {

template <class Schema>
class prefab;

namespace detail {

// A component for the root of a copy. It is moved from, and is C{} if null.
struct root_value {
    component_id component;
    std::byte* value;
};

struct spawn_result {
    entity root;
    bool lacked_room = false;
};

class queued_prefab {
public:
    // Of the box that a queue keeps one in.
    static constexpr component_id in_box = no_parent;

    queued_prefab() = default;
    queued_prefab(const queued_prefab&) = delete;
    queued_prefab& operator=(const queued_prefab&) = delete;
    virtual ~queued_prefab() = default;

    [[nodiscard]] virtual queued_prefab* copy() const = 0;
    [[nodiscard]] virtual spawn_result spawn(scene_tables tables,
                                             std::span<const root_value> values) const = 0;

    static void dispose(void* boxed) { delete static_cast<queued_prefab*>(boxed); }
};

// Defined in recs/prefab.h.
template <class Schema>
struct prefab_access;

}  // namespace detail
}  // namespace recs
