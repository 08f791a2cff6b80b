#include "own_library.recs.h"
