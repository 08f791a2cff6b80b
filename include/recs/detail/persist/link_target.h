// Writes a link's target into a value, and leaves the rings as they are.
#pragma once

#include <cstddef>
#include <cstring>

#include "recs/detail/storage/component_row.h"
#include "recs/entity.h"

namespace recs::detail {

// The value need not be aligned.
inline void put_target(const link_row& link, void* value, entity target) {
    std::memcpy(static_cast<std::byte*>(value) + link.offset, &target, sizeof target);
}

}  // namespace recs::detail
