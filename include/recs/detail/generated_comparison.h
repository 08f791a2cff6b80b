// Included by a generated header whose systems take recs::changed. Other programs do not compile it.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include "recs/detail/persist/old_value.h"

#include "recs/detail/base/macros_end.h"
