// Room for a second copy of each resource that is not `saved = false`.
#pragma once

#include "recs/detail/scene/parts/resources.h"

namespace recs::detail {

template <class R, bool = shape<R>::saved>
struct resource_copy {};

template <class R>
struct resource_copy<R, true> : resource_holder<R> {};

template <class Resources>
struct resource_copies;

template <class... Rs>
struct resource_copies<list<Rs...>> : resource_copy<Rs>... {};

}  // namespace recs::detail
