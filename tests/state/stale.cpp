// Compiles only when no change is chosen.
#include "stale.recs.h"
