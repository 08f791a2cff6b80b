// What the runtime knows of a component without its type. Generated headers hold an array of these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/detail/base/config.h"
#include "recs/detail/storage/storage_policy.h"
#include "recs/entity.h"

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
    link_component = 256,
};

enum link_flags : unsigned {
    tree_link = 1,
    cascading_link = 2,
    // Some system is parents_first or children_first by it.
    ordering_link = 4,
};

struct link_row {
    component_id component = 0;
    std::size_t offset = 0;  // Of its target.
    unsigned flags = 0;

    [[nodiscard]] constexpr bool is_tree() const { return (flags & tree_link) != 0; }
    [[nodiscard]] constexpr bool cascades() const { return (flags & cascading_link) != 0; }
    [[nodiscard]] constexpr bool orders_visits() const { return (flags & ordering_link) != 0; }

    // The value need not be aligned.
    [[nodiscard]] RECS_INLINE entity target_in(const void* value) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, static_cast<const std::byte*>(value) + offset, sizeof bits);
        return entity::from_bits(bits);
    }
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

    [[nodiscard]] RECS_INLINE constexpr bool is_link() const { return (flags & link_component) != 0; }

    // A tag has no data, so it is neither.
    [[nodiscard]] RECS_INLINE constexpr bool is_fresh() const {
        return !policy.is_tag() && (flags & fresh) != 0;
    }
    [[nodiscard]] RECS_INLINE constexpr bool keeps_absent_data() const {
        return !policy.is_tag() && (flags & fresh) == 0;
    }
};

}  // namespace recs::detail
