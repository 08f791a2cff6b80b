// Included by a generated header whose types hold handles. Other programs do not compile it.
#pragma once

#include "recs/detail/schema/handle_fields.h"
