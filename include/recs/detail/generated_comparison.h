// Included by a generated header whose systems take recs::changed. Other programs do not compile it.
#pragma once

#include "recs/detail/persist/old_value.h"
