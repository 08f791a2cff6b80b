// One object of each resource.
#pragma once

#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <class R>
struct resource_holder {
    R value = R();
};

template <class Resources>
struct resource_set;

template <class... Rs>
struct resource_set<list<Rs...>> : resource_holder<Rs>... {};

// Picks one resource from a scene's own, or from a copy of them.
template <class R>
RECS_INLINE R& resource_in(resource_holder<R>& all) {
    return all.value;
}

template <class R>
RECS_INLINE const R& resource_in(const resource_holder<R>& all) {
    return all.value;
}

template <class Schema>
struct resources_part {
    resource_set<typename schema<Schema>::resources> resources;

    // Resources are the program's own, and outlast both.
    static void clear(scene_tables) {}
    static void shrink(scene_tables) {}

    class image;
    struct hasher;
    struct saver;
    class loader;
};

}  // namespace recs::detail
