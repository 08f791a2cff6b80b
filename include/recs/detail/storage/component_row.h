// What the runtime knows of a component without its type. Generated headers hold an array of these.
#pragma once

#include <cstdint>

#include "recs/detail/base/config.h"
#include "recs/detail/storage/storage_policy.h"

namespace recs::detail {

// Components are numbered in pre-order, so the descendants of c are the ids in (c, subtree_end).
using component_id = std::uint32_t;
inline constexpr component_id no_parent = ~component_id{0};

enum component_flags : unsigned {
    hooked = 1,
    // It has no value while it is absent.
    fresh = 2,
    // Only a packed schema has these two, and its kinds leave such components out.
    unsaved = 4,
    transient = 8,
    relaxed = 16,
    // Some system takes recs::changed of it. An opaque one has fields that cannot be compared, and an
    // uncopyable one may claim a copy constructor that does not compile.
    compared = 32,
    opaque = 64,
    uncopyable = 128,
};

enum class watch { added, changed, removed };

// One parameter that is recs::added, changed or removed.
struct watch_row {
    component_id component = 0;
    watch looks_for = watch::added;
    const char* system = "";     // Its name in saves.
    std::uint32_t position = 0;  // Of that system.
};

inline constexpr std::uint32_t no_system = ~std::uint32_t{0};

struct component_row {
    const char* name = "";
    storage_policy policy;
    component_id parent = no_parent;
    component_id subtree_end = 0;
    unsigned flags = 0;

    [[nodiscard]] constexpr bool counts_for_kinds() const { return (flags & (unsaved | transient)) == 0; }

    // A tag has no data, so it is neither.
    [[nodiscard]] RECS_INLINE constexpr bool is_fresh() const {
        return !policy.is_tag() && (flags & fresh) != 0;
    }
    [[nodiscard]] RECS_INLINE constexpr bool keeps_absent_data() const {
        return !policy.is_tag() && (flags & fresh) == 0;
    }
};

}  // namespace recs::detail
