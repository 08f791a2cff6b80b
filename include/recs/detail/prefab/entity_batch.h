// Entities outside any scene: those of a prefab, or of a file that has been read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "recs/detail/base/provisional.h"
#include "recs/detail/scene/boxed_values.h"

namespace recs::detail {

struct batch_link {
    component_id component;
    index holder;  // Its position.
};

struct entity_batch {
    // Stands for one of its entities in their values. Any other handle there is of a scene, or null.
    static constexpr entity placeholder(index number) { return entity::from_bits(provisional_bit | number); }
    static constexpr index number_of(entity placeholder) { return static_cast<index>(placeholder.bits()); }

    // Those of each entity in turn, by rising id, and each with its ancestors.
    boxed_values values;
    std::vector<index> ends;       // Of each entity's values.
    std::vector<index> positions;  // Of the entity that each placeholder stands for.
    // Entities are linked as they are made. Then each of these goes to the end of its target's holders.
    std::vector<batch_link> link_order;
    // What `create` would place each entity by, if that has been worked out.
    std::vector<std::uint64_t> kinds;

    [[nodiscard]] std::size_t size() const { return ends.size(); }
    [[nodiscard]] const boxed_value* begin_of(std::size_t position) const {
        return values.begin() + (position == 0 ? 0 : ends[position - 1]);
    }
    [[nodiscard]] const boxed_value* end_of(std::size_t position) const {
        return values.begin() + ends[position];
    }
};

}  // namespace recs::detail
