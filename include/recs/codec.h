// Saving a type that recs cannot look into. See docs/types.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

namespace recs {

// Specialise it with `static U encode(const T&)` and `static T decode(const U&)`, for a U that can be saved.
// Saves, checksums and the inspector then take the U in place of the T.
template <class T>
struct codec {};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
