// Adding to a resource from many entities, on any number of threads. See docs/sums.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <type_traits>

#include "recs/detail/base/config.h"

namespace recs {

// A parameter that points to a private part of R, which starts as R{}. After the pass, `Merge` folds the
// parts into the resource in a fixed order.
template <class R, void (*Merge)(R& total, const R& part)>
class reduce {
    template <decltype(Merge) Function>
    struct naming {};
    static_assert(!std::is_same_v<naming<Merge>, naming<nullptr>>,
                  "recs: reduce needs a function to merge with");

public:
    RECS_INLINE explicit reduce(R& part) : part_{__builtin_addressof(part)} {}

    RECS_INLINE R& operator*() const { return *part_; }
    RECS_INLINE R* operator->() const { return part_; }

private:
    R* part_;
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
