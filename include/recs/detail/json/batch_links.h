// Where the entities of a batch link to.
#pragma once

#include <cstddef>
#include <vector>

#include "recs/detail/prefab/entity_batch.h"
#include "recs/detail/storage/links.h"

namespace recs::detail {

// Of the entity that a handle stands for, or `no_index` if that is not in the batch.
inline index position_in(const entity_batch& batch, entity e) {
    const bool is_inside = is_provisional(e) && entity_batch::number_of(e) < batch.positions.size();
    return is_inside ? batch.positions[entity_batch::number_of(e)] : no_index;
}

// For each entity, the position of its target, or `no_index`.
inline std::vector<index> targets_in(const entity_batch& batch, const link_row& link) {
    std::vector<index> targets(batch.size(), no_index);
    for (std::size_t position = 0; position != targets.size(); ++position) {
        for (const boxed_value* value = batch.begin_of(position); value != batch.end_of(position); ++value) {
            if (value->component == link.component) {
                targets[position] = position_in(batch, link.target_in(value->object));
            }
        }
    }
    return targets;
}

}  // namespace recs::detail
