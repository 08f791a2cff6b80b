// Conditions on an entity that give no access to its components. See docs/filters.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

namespace recs {

// As a parameter or in a view: only entities that have C, that lack it, or that have at least one of these.
template <class C>
struct with {};

template <class C>
struct without {};

template <class... Cs>
struct any_of {};

// In a view: a pointer to C, which is null where the entity lacks it.
template <class C>
struct maybe {};

// As a parameter: only entities that gained C since the system last ran, that gained it or had its value
// changed, or that lost it and live on. See docs/changes.md.
template <class C>
struct added {};

template <class C>
struct changed {};

template <class C>
struct removed {};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
