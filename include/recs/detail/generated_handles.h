// Included by a generated header whose types hold handles. Other programs do not compile it.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include "recs/detail/schema/handle_fields.h"

#include "recs/detail/base/macros_end.h"
