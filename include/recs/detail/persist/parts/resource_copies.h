// Room for a second copy of each resource that is not `saved = false`.
#pragma once

#include "recs/detail/scene/parts/resources.h"
#include "recs/detail/schema/lookup.h"

namespace recs::detail {

template <class R, bool Saved>
struct resource_copy {};

template <class R>
struct resource_copy<R, true> : resource_holder<R> {};

template <class Schema, class Resources = typename schema<Schema>::resources>
struct resource_copies;

template <class Schema, class... Rs>
struct resource_copies<Schema, list<Rs...>> : resource_copy<Rs, stored_as<Schema, Rs>::saved>... {};

}  // namespace recs::detail
