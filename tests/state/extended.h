// A schema to which extra_part.h gives one more state part.
#pragma once

#include <memory>

#include "recs/scene.h"

namespace extended {

struct [[recs::component]] Mark {};
struct [[recs::resource(saved = false)]] Widget {
    std::shared_ptr<void> on_destruction;
};
struct [[recs::schema(entity_capacity = 100)]] Schema {};

}  // namespace extended
