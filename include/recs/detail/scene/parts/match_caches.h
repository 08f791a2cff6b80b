// What is remembered of each system's matches.
#pragma once

#include "recs/detail/query/match_cache.h"
#include "recs/detail/scene/parts/part.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <class Schema>
struct match_caches_part : derived_part<match_caches_part<Schema>> {
    // By a system's position, with one more so that the array is never empty.
    match_cache caches[schema<Schema>::system_count + 1];

    // Every change of presence is counted, so a cache that is out of date finds that out by itself.
    static void rebuild(scene_tables) {}

    void shrink(scene_tables) {
        for (match_cache& cache : caches) {
            cache.shrink();
        }
    }
};

}  // namespace recs::detail
