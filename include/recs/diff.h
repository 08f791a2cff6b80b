// Where two scenes differ, for finding a desync. See docs/desyncs.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <string>
#include <vector>

#include "recs/detail/persist/values/scene_differences.h"
#include "recs/scene.h"

namespace recs {

struct difference {
    recs::entity entity;  // Null for a resource.
    std::string path;     // As in "Health.points".
    std::string left, right;

    friend bool operator==(const difference&, const difference&) = default;
};

// Empty exactly when nothing that the checksum covers differs. Resources come first, and then entities by
// rising index.
template <class Schema>
[[nodiscard]] std::vector<difference> differences(const scene<Schema>& left, const scene<Schema>& right) {
    return detail::scene_differences<difference>::between(detail::core_of(left), detail::core_of(right));
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
