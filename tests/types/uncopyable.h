// Types that a snapshot or a save cannot take, and that do not say so.
#pragma once

#include <memory>
#include <mutex>

#include "recs/scene.h"

namespace unique {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
using Owner [[recs::component(relaxed)]] = std::unique_ptr<int>;
}  // namespace unique

namespace locked {
struct [[recs::schema(entity_capacity = 1)]] Schema {};
struct [[recs::resource]] Door {
    std::mutex lock;
};
}  // namespace locked
