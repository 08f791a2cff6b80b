// The term that each word of a system's `more_terms` stands for.
#pragma once

#include <utility>

#include "recs/detail/query/terms.h"
#include "recs/detail/schema/schema.h"

namespace recs::detail {

template <component_id... Ids>
RECS_INLINE auto term_for(scene_tables, ids<Ids...>) {
    return any_of_term<std::make_index_sequence<sizeof...(Ids)>>{{{Ids}...}};
}

template <index Watch>
RECS_INLINE record_term term_for(scene_tables tables, watching<Watch>) {
    return {{}, record{tables, Watch}.levels()};
}

template <index Reader>
RECS_INLINE record_term term_for(scene_tables tables, addressed<Reader>) {
    return {{}, record::of_reader(tables, Reader).levels()};
}

RECS_INLINE living_term term_for(scene_tables, living) {
    return {};
}

// Whether the matches follow from presence alone, so that a match_cache can keep them.
template <class Word>
inline constexpr bool is_cacheable_term = false;

template <component_id... Ids>
inline constexpr bool is_cacheable_term<ids<Ids...>> = true;

template <class... Words>
constexpr bool are_cacheable(list<Words...>) {
    return (is_cacheable_term<Words> && ...);
}

}  // namespace recs::detail
